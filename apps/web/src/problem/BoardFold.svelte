<!-- @component The shared problem, folded away: for views whose subject is something else. -->
<script lang="ts">
  import { parseMap, type Problem } from "@knights-tour/core";
  import Fold from "../ui/Fold.svelte";
  import PasteBox from "../ui/PasteBox.svelte";
  import { checkSides, MAX_GRID_SIDE } from "./limits.js";
  import { t } from "./messages.js";
  import ProblemFields from "./ProblemFields.svelte";
  import { summarise } from "./summary.js";

  const EXAMPLE_MAP = "S....\n..#..\n.....";

  const { problem, onchange }: { problem: Problem; onchange: (problem: Problem) => void } =
    $props();

  function useMap(text: string): void {
    const drawn = parseMap(text);
    checkSides(drawn.board, MAX_GRID_SIDE);
    onchange({ ...drawn, closed: problem.closed });
  }
</script>

<Fold title={t.board} summary={summarise(problem)}>
  <ProblemFields {problem} {onchange} maxSide={MAX_GRID_SIDE} />
  <PasteBox label={t.mapLabel} action={t.useMap} example={EXAMPLE_MAP} onsubmit={useMap} />
</Fold>
