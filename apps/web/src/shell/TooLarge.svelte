<script lang="ts">
  import { resized } from "../problem/edit.js";
  import { MAX_GRID_SIDE } from "../problem/limits.js";
  import type { Session } from "../session/session.svelte.js";
  import Callout from "../ui/Callout.svelte";
  import { t } from "./messages.js";

  const { session, name }: { session: Session; name: string } = $props();

  const { rows, cols } = $derived(session.problem.board);
</script>

<Callout role="status">{t.tooLarge(name, MAX_GRID_SIDE, `${rows}×${cols}`)}</Callout>
<div>
  <button class="primary" onclick={() => session.setProblem(resized(session.problem, 8, 8))}>
    {t.useChessboard}
  </button>
</div>
