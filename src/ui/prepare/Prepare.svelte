<script lang="ts">
  import { uses } from "../../rules/seats/house.ts";
  import { preparedBy } from "../../rules/preparation/access.ts";
  import { ELEMENT_KINDS } from "../../rules/cast/state.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
  import { readRequest } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import { ratingWords } from "../typed.ts";
  import { USUAL_SIZE } from "../clocks/sizes.ts";
  import Move from "../parts/Move.svelte";
  import Back from "./Back.svelte";
  import { isShownFaceDown } from "./face-down.ts";
  import { grouped } from "./groups.ts";
  import PreparedItem from "./PreparedItem.svelte";

  const { drafts, host, live, send, t } = getUi();
  const PAGE = 24;
  const KINDS = ["note", "scene", "clock", ...ELEMENT_KINDS] as const;
  const kind = $derived(KINDS.find((each) => each === drafts.get("prepareKind")) ?? "note");
  const own = $derived(preparedBy(live.table, live.view.sender.user));
  const ids = $derived(new Set(own.map(({ id }) => id)));
  const words = $derived(searchWords(drafts.get("prepareSearch") ?? ""));
  /** A prepared element or scene shows its own secrets and clocks. */
  const standsAlone = ({ about }: Prepared): boolean => !ids.has(about ?? "");
  const sought = $derived(byId(own, drafts.get("about")));
  /** What the search has led to comes first. */
  const first = $derived(byId(own, sought?.about) ?? sought);
  const found = $derived(
    own
      .filter((item) => item !== first && standsAlone(item))
      .filter(({ name, text, group = "" }) => !words.length || matchesSearch(searchText([name, text, group]), words)),
  );
  const groups = $derived(grouped(found, t("story.scenes")));
  const backs = $derived.by(() => {
    const all = live.table.preparation.filter((item) => isShownFaceDown(live.view, item) && !ids.has(item.id));
    const unread = new Set(all.map(({ id }) => id));
    return all.filter(({ about }) => !unread.has(about ?? ""));
  });
  let shown = $state(PAGE);

  /** Returns the command that puts two runs of items the other way round. */
  function swap(some: readonly Prepared[], others: readonly Prepared[]): Command {
    const isFirst = own.findIndex((item) => some.includes(item)) < own.findIndex((item) => others.includes(item));
    return {
      type: "orderPrepared",
      items: (isFirst ? [...others, ...some] : [...some, ...others]).map(({ id }) => id),
    };
  }

  function prepare(line: string): Promise<boolean> {
    if (kind === "note") return send({ type: "prepare", kind, text: line });
    if (kind === "clock") return send({ type: "addClock", name: line, size: USUAL_SIZE, private: true });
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
    options={KINDS.map((each, i) => [each, t(i < 3 ? `prepare.${each}` : `kind.${each}`)] as const)}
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

{#snippet arrows(name: string, items: Prepared[], before: Prepared[] | undefined, after: Prepared[] | undefined)}
  {#if before}<Move icon="↑" label="common.earlier" data={{ name }} command={swap(items, before)} />{/if}
  {#if after}<Move icon="↓" label="common.later" data={{ name }} command={swap(items, after)} />{/if}
{/snippet}

{#if first}<div class="ot-desk"><PreparedItem item={first} /></div>{/if}
{#each groups as { name, items }, g (name)}
  {#if name}
    <div class="ot-row ot-group">
      <h2>{name}</h2>
      {@render arrows(name, items, groups[g - 1]?.name ? groups[g - 1]?.items : undefined, groups[g + 1]?.items)}
    </div>
  {/if}
  <div class="ot-desk">
    {#each items.slice(0, shown) as item, i (item.id)}
      {const [before, after] = $derived([items[i - 1], items[i + 1]].map((other) => other && [other]))}
      <PreparedItem {item}>
        {#snippet tools(label: string)}{@render arrows(label, [item], before, after)}{/snippet}
      </PreparedItem>
    {/each}
  </div>
  {#if items.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
{/each}
{#if backs.length && !words.length}
  <h2>{t("secret.title")}</h2>
  <small>{t("secret.intro")}</small>
  <div class="ot-desk ot-backs">
    {#each backs.slice(0, 2 * shown) as item (item.id)}<Back {item} />{/each}
  </div>
  {#if backs.length > 2 * shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
{/if}
