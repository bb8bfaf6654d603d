<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { t } from "./messages.js";

  interface Props {
    isMoving: boolean;
    /** What the button says while the run stands still. */
    label: string;
    onclick: () => void;
  }

  const { isMoving, label, onclick }: Props = $props();

  const Icon = $derived(isMoving ? Pause : Play);
</script>

<button class="primary" aria-keyshortcuts="Space" {onclick}>
  <Icon fill="currentColor" />{isMoving ? t.pause : label}
</button>

<style>
  button {
    min-width: 6rem;
  }
</style>
