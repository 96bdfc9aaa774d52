<script lang="ts">
  import { matchesSearch, searchText, searchWords } from "../../text/search.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { live } from "../live.svelte.ts";
  import { strayBearers, woundsOf } from "../offers.ts";
  import Field from "../parts/Field.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { t } from "../words.ts";
  import Elements from "./Elements.svelte";
  import Establish from "./Establish.svelte";
  import Requests from "./Requests.svelte";

  const { elements } = $derived(live.table);
  const strays = $derived(strayBearers(live.view));
  const words = $derived(searchWords(drafts.search ?? ""));
  // Built only once somebody searches.
  const index = $derived(
    elements.map(({ id, name, note, by, kind, traits }) =>
      searchText([
        name,
        note,
        by,
        t(`kind.${kind}`),
        ...[...traits, ...woundsOf(live.table, id)].map((each) => each.name),
      ]),
    ),
  );
  const found = $derived(elements.filter((_, i) => !words.length || matchesSearch(index[i] ?? "", words)).reverse());
</script>

<Establish />
<Requests />
{#if strays.length}
  <h2>{t("story.strayWounds")}</h2>
  {#each strays as { id, name } (id)}<Wounds bearer={id} citable={false}><b>{name}</b></Wounds>{/each}
{/if}
<h2>{t("story.count", { count: found.length })}</h2>
{#if elements.length}<Field name="search" transient label={t("story.search")} />{:else}<small>
    {t("story.empty")}
  </small>{/if}
<div class="ot-cast"><Elements elements={found} /></div>
