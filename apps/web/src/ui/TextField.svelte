<!-- @component A labelled line of text that is read on Enter or on leaving it, and says why if it is refused. -->
<script lang="ts">
  import { language, type Translated } from "../i18n/language.svelte.js";
  import { refusalOf } from "../i18n/refusal.js";

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** Throws an `InputError` or a `Refusal` if the text is bad. */
    oncommit: (text: string) => void;
  }

  const { label, value, placeholder, oncommit }: Props = $props();

  const id = $props.id();
  let refused = $state.raw<{ fault?: Translated; over: string }>();
  const fault = $derived(refused?.over === value ? refused.fault : undefined);

  function commit(text: string): void {
    refused = { over: value, fault: refusalOf(() => oncommit(text.trim())) };
  }
</script>

<label class="field">
  {label}
  <input
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    size="6"
    {value}
    {placeholder}
    aria-invalid={fault !== undefined}
    aria-describedby={fault && id}
    onchange={(event) => commit(event.currentTarget.value)}
  />
</label>
{#if fault}<p {id} role="alert">{fault[language()]}</p>{/if}

<style>
  label {
    flex: 1 1 4rem;
  }

  p {
    order: 1;
    width: 100%;
    color: var(--alert);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
