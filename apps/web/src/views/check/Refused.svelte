<!-- @component Why the text could not be read, with the readings to choose from if it is ambiguous. -->
<script lang="ts">
  import { READ_AS, type InputErrorCode, type ReadAs } from "@knights-tour/core";
  import { language, type Translated } from "../../i18n/language.svelte.js";
  import Callout from "../../ui/Callout.svelte";
  import { t } from "./messages.js";

  interface Props {
    why: Translated;
    code?: InputErrorCode;
    onchoose: (readAs: ReadAs) => void;
  }

  /** Only bare numbers can be read in two ways. */
  const CHOICES = READ_AS.filter((readAs) => readAs !== "algebraic");

  const { why, code, onchoose }: Props = $props();
</script>

<Callout tone="alert" role="alert">{why[language()]}</Callout>
{#if code === "ambiguous-tour"}
  <div class="cluster" role="group" aria-label={t.readAs}>
    {#each CHOICES as readAs (readAs)}
      <button onclick={() => onchoose(readAs)}>{t.readings[readAs]}</button>
    {/each}
  </div>
{/if}
