<script lang="ts">
  /** A row of large numbers, each under its label. */
  const { figures }: { figures: readonly { label: string; value: string }[] } = $props();
</script>

<dl>
  {#each figures as { label, value }, at (at)}
    <div>
      <dt class="caption">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }

  div {
    flex: 1;
  }

  dd {
    font-size: clamp(1rem, 4.2vw, var(--text-figure));
    font-weight: 600;
    line-height: 1.25;
    letter-spacing: -0.01em;
    white-space: nowrap;
  }
</style>
