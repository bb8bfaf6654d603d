<script lang="ts">
  import type { Problem, Prospect, Square } from "@knights-tour/core";
  import Board from "../../board/Board.svelte";
  import { t } from "./messages.js";
  import type { Player } from "./player.svelte.js";
  import { heatScene, searchScene } from "./scene.js";

  interface Props {
    problem: Problem;
    player: Player;
    prospect: Prospect | undefined;
    heat: boolean;
    onactivate: (square: Square) => void;
  }

  const { problem, player, prospect, heat, onactivate }: Props = $props();

  const scene = $derived(
    heat ? heatScene(problem, player.moment) : searchScene(problem, player.moment, prospect),
  );
</script>

<Board {...scene} label={t.board} indices instant={player.hasLeapt} {onactivate} />
