<!-- @component The shared problem, folded away: for views whose subject is something else. -->
<script lang="ts">
  import type { Problem } from "@knights-tour/core";
  import Fold from "../ui/Fold.svelte";
  import { MAX_GRID_SIDE } from "./limits.js";
  import MapBox from "./MapBox.svelte";
  import { t } from "./messages.js";
  import ProblemFields from "./ProblemFields.svelte";
  import { summarise } from "./summary.js";

  const { problem, onchange }: { problem: Problem; onchange: (problem: Problem) => void } =
    $props();
</script>

<Fold title={t.board} summary={summarise(problem)}>
  <ProblemFields {problem} {onchange} maxSide={MAX_GRID_SIDE} />
  <MapBox {problem} {onchange} maxSide={MAX_GRID_SIDE} />
</Fold>
