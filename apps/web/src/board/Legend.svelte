<!-- @component Says what these kinds of mark mean. -->
<script lang="ts">
  import MarkView from "./MarkView.svelte";
  import { t } from "./messages.js";
  import type { MarkKind } from "./scene.js";

  interface Props {
    kinds: readonly MarkKind[];
    /** What a kind means in this view, where its usual name is too vague. */
    names?: Partial<Record<MarkKind, string>>;
  }

  const { kinds, names = {} }: Props = $props();
</script>

<ul class="cluster hint">
  {#each kinds as kind (kind)}
    <li>
      <span class={kind} aria-hidden="true"><MarkView {kind} text="1" /></span>{names[kind] ??
        t.marks[kind]}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-1) var(--space-3);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  span {
    display: grid;
    grid-template: 1.125rem / 1.125rem;
    place-items: center;
    font-size: 1.65rem;
    line-height: 1;
  }
</style>
