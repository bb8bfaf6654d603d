<!-- @component A card of buttons that save a tour as a file. -->
<script lang="ts">
  import type { Tour } from "@knights-tour/core";
  import Download from "@lucide/svelte/icons/download";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { onDestroy, type Snippet } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { Background } from "../worker/background.js";
  import { t } from "./messages.js";
  import { FILE_KINDS, saveTour, type FileKind } from "./save-tour.js";

  const { tour, children }: { tour: Tour | undefined; children?: Snippet } = $props();

  const worker = new Background("files");
  const writing = new SvelteSet<FileKind>();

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
  {@render children?.()}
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

  @media (max-width: 38rem) {
    h2 {
      flex-basis: 100%;
    }

    .chip {
      flex: 1;
    }
  }
</style>
