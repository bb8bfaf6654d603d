<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    /** Looks disabled and does nothing, but keeps the keyboard's focus. */
    unavailable?: boolean;
  }

  const { icon: Icon, label, unavailable = false, onclick, ...rest }: Props = $props();
</script>

<button
  type="button"
  class="quiet"
  aria-label={label}
  aria-disabled={unavailable || undefined}
  title={label}
  onclick={unavailable ? undefined : onclick}
  {...rest}
>
  <Icon />
</button>

<style>
  button {
    flex: none;
    width: var(--control-height);
    padding: 0;
  }
</style>
