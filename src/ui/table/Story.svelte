<script lang="ts">
  import { drafts } from "../drafts.svelte.ts";
  import { live } from "../live.svelte.ts";
  import Field from "../parts/Field.svelte";
  import { t } from "../words.ts";
  import Elements from "./Elements.svelte";
  import Establish from "./Establish.svelte";
  import Requests from "./Requests.svelte";

  const fold = (text: string): string =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
  const { elements } = $derived(live.table);
  const words = $derived(fold(drafts.search ?? "").match(/\S+/g) ?? []);
  // Built only once somebody searches.
  const index = $derived(
    elements.map(({ name, note, by, kind, traits }) =>
      fold([name, note, by, t(`kind.${kind}`), ...traits.map((trait) => trait.name)].join(" ")),
    ),
  );
  const found = $derived(elements.filter((_, i) => words.every((word) => index[i]?.includes(word))).reverse());
</script>

<Establish />
<Requests />
<h2>{t("story.count", { count: found.length })}</h2>
{#if elements.length}<Field name="search" label={t("story.search")} />{:else}<small>{t("story.empty")}</small>{/if}
<Elements elements={found} />
