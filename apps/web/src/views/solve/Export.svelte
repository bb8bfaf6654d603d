<!-- @component The tour as a file, and the command that gives the same answer. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Download from "@lucide/svelte/icons/download";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { onDestroy } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import CopyButton from "../../ui/CopyButton.svelte";
  import { Background } from "../../worker/background.js";
  import { commandFor } from "./command.js";
  import { FILE_KINDS, saveTour, type FileKind } from "./files.js";
  import { t } from "./messages.js";
  import { tourOf, type Answer } from "./solver.svelte.js";

  const { answer }: { answer: Answer } = $props();

  const worker = new Background("solve");
  const writing = new SvelteSet<FileKind>();
  const tour = $derived(tourOf(answer));
  const command = $derived(commandFor(answer));

  onDestroy(() => worker.close());

  async function save(kind: FileKind): Promise<void> {
    if (!tour || writing.has(kind)) return;
    writing.add(kind);
    await saveTour(worker, tour, kind).finally(() => writing.delete(kind));
  }
</script>

<section class="card column">
  <div class="cluster files">
    <h2>{t.takeAway}</h2>
    {#each FILE_KINDS as kind (kind)}
      <button
        class="chip"
        aria-label={t.save(t.files[kind])}
        aria-disabled={!tour || writing.has(kind) || undefined}
        onclick={() => save(kind)}
      >
        {#if writing.has(kind)}<Hourglass />{:else}<Download />{/if}
        {t.files[kind]}
      </button>
    {/each}
  </div>
  <div class="command" title={t.command}>
    <code>{command.replace(/\n.*/s, " …")}</code>
    <CopyButton icon={Copy} label={t.copyCommand} text={() => command} iconOnly />
  </div>
</section>

<style>
  .files {
    gap: 0.375rem;
  }

  h2 {
    flex: 1 1 auto;
  }

  .chip {
    gap: var(--space-1);
    padding-inline: var(--space-2) 0.625rem;
  }

  .chip :global(svg) {
    width: 0.875rem;
    height: 0.875rem;
  }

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

  @media (max-width: 38rem) {
    h2 {
      flex-basis: 100%;
    }

    .chip {
      flex: 1;
    }
  }
</style>
