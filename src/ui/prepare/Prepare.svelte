<script lang="ts">
  import { uses } from "../../rules/seats/house.ts";
  import { preparedBy } from "../../rules/preparation/access.ts";
  import { ELEMENT_KINDS } from "../../rules/cast/state.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
  import { readRequest } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import { ratingWords } from "../typed.ts";
  import PreparedItem from "./PreparedItem.svelte";

  const { drafts, host, live, send, t } = getUi();
  const PAGE = 24;
  const KINDS = ["note", "scene", ...ELEMENT_KINDS] as const;
  const kind = $derived(KINDS.find((each) => each === drafts.get("prepareKind")) ?? "note");
  const own = $derived(preparedBy(live.table, live.view.sender.user));
  const ids = $derived(new Set(own.map(({ id }) => id)));
  const words = $derived(searchWords(drafts.get("prepareSearch") ?? ""));
  // A prepared element shows its own secret. What the search has led to comes first.
  const sought = $derived(byId(own, drafts.get("about")));
  const first = $derived(byId(own, sought?.about) ?? sought);
  const rest = $derived(
    own
      .filter((item) => item !== first)
      .filter(({ about }) => !ids.has(about ?? ""))
      .filter(({ name, text }) => !words.length || matchesSearch(searchText([name, text]), words))
      .reverse(),
  );
  const found = $derived(first ? [first, ...rest] : rest);
  let shown = $state(PAGE);

  function prepare(line: string): Promise<boolean> {
    if (kind === "note") return send({ type: "prepare", kind, text: line });
    const named =
      kind !== "scene" && uses(live.table, "traits") ? readRequest(line, ratingWords(host.translator)) : { name: line };
    return send({ type: "prepare", kind, ...named });
  }
</script>

<p><b class="ot-title">{t("prepare.title")}</b></p>
<small>{t("prepare.intro")}</small>
<div class="ot-line">
  <Choice
    label={t("story.kind")}
    options={KINDS.map((each, i) => [each, t(i < 2 ? `prepare.${each}` : `kind.${each}`)] as const)}
    value={kind}
    onchange={(chosen: string) => drafts.set("prepareKind", chosen)}
  />
  <Field
    name="prepare"
    label={t(kind === "note" ? "prepare.addNote" : "prepare.addNamed")}
    long={kind === "note"}
    readers="me"
    onsubmit={prepare}
  />
</div>
{#if own.length > 6 || words.length}<Field name="prepareSearch" transient label={t("prepare.search")} />{/if}
<div class="ot-desk">
  {#each found.slice(0, shown) as item (item.id)}<PreparedItem {item} />{/each}
</div>
{#if found.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
