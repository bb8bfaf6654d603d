<!-- @component Grows or shrinks the board by one row or column. -->
<script lang="ts">
  import type { Problem } from "@knights-tour/core";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { resized } from "../../problem/edit.js";
  import { MAX_SIDE } from "../../problem/limits.js";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "./messages.js";

  const SIDES = ["rows", "cols"] as const;

  const { problem, onchange }: { problem: Problem; onchange: (problem: Problem) => void } =
    $props();

  function grow(side: (typeof SIDES)[number], by: number): void {
    const size = { ...problem.board, [side]: problem.board[side] + by };
    onchange(resized(problem, size.rows, size.cols));
  }
</script>

<div class="cluster">
  {#each SIDES as side (side)}
    {const { name, fewer, more } = $derived(t.sides[side])}
    {const length = $derived(problem.board[side])}
    <span class="hint">
      <IconButton
        icon={Minus}
        label={fewer}
        unavailable={length === 1}
        onclick={() => grow(side, -1)}
      />
      {name}
      <IconButton
        icon={Plus}
        label={more}
        unavailable={length === MAX_SIDE}
        onclick={() => grow(side, 1)}
      />
    </span>
  {/each}
</div>

<style>
  span {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
