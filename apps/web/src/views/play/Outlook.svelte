<!-- @component A sentence on how the game stands, with what can be done about it. -->
<script lang="ts" module>
  export interface Action {
    name: string;
    choose: () => void;
  }
</script>

<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Callout from "../../ui/Callout.svelte";

  interface Props extends Pick<ComponentProps<typeof Callout>, "tone" | "icon"> {
    text: string;
    actions?: readonly Action[];
    isBusy?: boolean;
  }

  const { tone, icon, text, actions = [], isBusy = false }: Props = $props();

  /** The button is about to go, so the keyboard carries on from the board. */
  function choose(action: Action, { detail: clicks }: MouseEvent): void {
    action.choose();
    if (clicks === 0) document.querySelector<HTMLElement>("[role=grid] [tabindex='0']")?.focus();
  }
</script>

<Callout {tone} {icon} aria-busy={isBusy}>
  <div class="cluster">
    <p class={{ isBusy }}>{text}</p>
    {#if actions.length > 0}<div class="cluster">
        {#each actions as action, at (at)}
          <button onclick={(event) => choose(action, event)}>{action.name}</button>
        {/each}
      </div>{/if}
  </div>
</Callout>

<style>
  p {
    flex: 1 1 18rem;
  }

  /* Most answers come at once, and a word about waiting would only flicker. */
  .isBusy {
    animation: late 250ms step-end;
  }

  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
