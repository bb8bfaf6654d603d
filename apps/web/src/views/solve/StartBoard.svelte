<!-- @component The number of tours from each square. A click starts there. -->
<script lang="ts">
  import { hasSquare, squareAt, type Problem } from "@knights-tour/core";
  import Board from "../../board/Board.svelte";
  import type { Shade } from "../../board/scene.js";
  import { short } from "../../i18n/numbers.js";
  import { pressed } from "./editing.js";
  import { t } from "./messages.js";

  interface Props {
    problem: Problem;
    counts: bigint[][];
    onchange: (problem: Problem) => void;
  }

  const { problem, counts, onchange }: Props = $props();

  const { board, start, end } = $derived(problem);
  const shades = $derived.by(() => {
    const all = counts.flat();
    const most = Math.max(1, ...all.map(Number));
    return all.map((count, index): Shade | undefined => {
      if (!hasSquare(board, squareAt(board, index))) return undefined;
      // The root keeps the few tours of an inner square apart from none at all.
      const heat = Math.sqrt(Number(count) / most);
      return { heat, label: short(count), description: t.tours(count) };
    });
  });
</script>

<figure style:--cols={board.cols} style:--rows={board.rows}>
  <figcaption class="caption">{t.perStart}</figcaption>
  <div class="window">
    <div class="whole">
      <Board
        {board}
        {start}
        {end}
        {shades}
        label={t.perStart}
        onactivate={(square) =>
          hasSquare(board, square) && onchange(pressed(problem, "start", square))}
      />
    </div>
  </div>
</figure>

<style>
  figure {
    --board-height: calc(var(--rows) * 2.5rem + 1.5rem);
    flex: 0 1 calc(var(--cols) * 2.5rem + 1.5rem);
    min-width: min(10rem, 100%);
    margin-inline: auto;
  }

  /* A wide board scrolls, so that its counts stay legible. */
  .window {
    overflow: auto hidden;
    padding: 1px;
  }

  .whole {
    min-width: calc(var(--cols) * 2rem + 1.5rem);
  }

  figcaption {
    margin-bottom: var(--space-1);
    text-align: center;
  }
</style>
