<!-- @component The board of a game. A win colours the squares one by one, in the tour's order. -->
<script lang="ts">
  import type { Prospect } from "@knights-tour/core";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import Board from "../../board/Board.svelte";
  import { t } from "./messages.js";
  import type { Aids } from "./route.js";
  import { gameScene, tourOf, wonScene } from "./scene.js";
  import type { Sitting } from "./sitting.svelte.js";

  interface Props {
    sitting: Sitting;
    aids: Aids;
    prospect: Prospect | undefined;
  }

  const LAP_MS = 2000;

  const { sitting, aids, prospect }: Props = $props();

  const tour = $derived(sitting.state.status === "won" ? tourOf(sitting.game) : undefined);
  const lap = new Tween(0);
  const lit = $derived(Math.round(lap.current * sitting.game.path.length));
  const scene = $derived(
    tour
      ? wonScene(tour, lit, Math.max(lit, sitting.ownSteps ?? tour.path.length))
      : gameScene(sitting, aids, prospect),
  );

  $effect(() => {
    const duration = tour && !prefersReducedMotion.current ? LAP_MS : 0;
    void lap.set(tour ? 1 : 0, { duration });
  });
</script>

<Board
  {...scene}
  label={t.board}
  instant={tour !== undefined && sitting.ownSteps !== undefined}
  onactivate={tour ? undefined : (square) => sitting.move(square)}
/>
