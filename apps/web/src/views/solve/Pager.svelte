<!-- @component Steps through the tours in table order. At number 0 it only offers to. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "./messages.js";

  interface Props {
    number: number;
    total: bigint | number | undefined;
    onturn: (number: number) => void;
  }

  /** The most that a link holds. */
  const HIGHEST_NUMBER = 10 ** 15 - 1;

  const { number, total, onturn }: Props = $props();

  let pager: HTMLElement;
  const last = $derived(Math.min(Number(total ?? Infinity), HIGHEST_NUMBER));

  function jump(input: HTMLInputElement): void {
    const wanted = Math.round(input.valueAsNumber);
    if (!Number.isNaN(wanted)) onturn(Math.max(1, Math.min(last, wanted)));
    input.valueAsNumber = number;
  }

  /** The button that was pressed goes away, so the focus moves to what replaces it. */
  async function switchTo(wanted: number): Promise<void> {
    onturn(wanted);
    await tick();
    pager.querySelector<HTMLElement>("[data-main]")?.focus();
  }
</script>

<div bind:this={pager} class="cluster" role="group" aria-label={t.pager}>
  {#if number === 0}
    <button data-main onclick={() => switchTo(1)}><BookOpen />{t.browse}</button>
  {:else}
    <IconButton
      icon={ChevronLeft}
      label={t.previous}
      unavailable={number === 1}
      onclick={() => onturn(number - 1)}
    />
    <label class="cluster">
      {t.tourNumber}
      <input
        type="number"
        min="1"
        max={last}
        value={number}
        onchange={(event) => jump(event.currentTarget)}
      />
    </label>
    {#if total !== undefined}<span>{t.of(BigInt(total))}</span>{/if}
    <IconButton
      data-main
      icon={ChevronRight}
      label={t.next}
      unavailable={number >= last}
      onclick={() => onturn(number + 1)}
    />
    <IconButton icon={X} label={t.leave} onclick={() => switchTo(0)} />
  {/if}
</div>

<style>
  div {
    flex-wrap: nowrap;
    justify-content: center;
    gap: var(--space-1);
  }

  label {
    flex: none;
  }

  input {
    width: 5rem;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
