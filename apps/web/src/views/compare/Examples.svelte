<script lang="ts">
  import { isExample } from "../../search/examples.js";
  import { t as searchText } from "../../search/messages.js";
  import type { ViewProps } from "../../session/view.js";
  import Chips from "../../ui/Chips.svelte";
  import { EXAMPLES } from "./examples.js";
  import { t } from "./messages.js";
  import { compareRoute } from "./route.js";

  const { session }: ViewProps = $props();

  const chips = $derived(
    EXAMPLES.map(({ id, problem, settings }) => ({
      name: t.examples[id],
      isChosen: isExample(session, compareRoute, problem, settings),
      choose: () => session.go(compareRoute, { problem: { ...problem }, settings }),
    })),
  );
</script>

<Chips label={searchText.examples} {chips} />
