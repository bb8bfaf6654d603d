<!-- @component The tour as a file, and the command that gives the same answer. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import TourFiles from "../../files/TourFiles.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import { commandFor } from "./command.js";
  import { t } from "./messages.js";
  import { tourOf, type Answer } from "./solver.svelte.js";

  const { answer }: { answer: Answer } = $props();

  const command = $derived(commandFor(answer));
</script>

<TourFiles tour={tourOf(answer)}>
  <div class="command" title={t.command}>
    <code>{command.replace(/\n.*/s, " …")}</code>
    <CopyButton icon={Copy} label={t.copyCommand} text={() => command} iconOnly />
  </div>
</TourFiles>

<style>
  .command {
    display: flex;
    align-items: center;
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  code {
    flex: 1;
    overflow: hidden;
    font-size: var(--text-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
