<script lang="ts">
  import { asTyped } from "../../rules/core/links.ts";
  import { elementWith, filedUnder, storyElements } from "../../rules/cast/records.ts";
  import { ELEMENT_KINDS, type StoryElement } from "../../rules/cast/state.ts";
  import { sum } from "../../rules/core/lists.ts";
  import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
  import { directoryOf } from "../../client/directory.ts";
  import { getUi } from "../context.ts";
  import { gradually } from "../gradually.svelte.ts";
  import { strayBearers, woundsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Mention from "../parts/Mention.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import About from "./About.svelte";
  import Elements from "./Elements.svelte";
  import Establish from "./Establish.svelte";
  import Requests from "./Requests.svelte";
  import type { TableServices } from "../../client/services.ts";
  import { lazy } from "../../client/lazy.ts";
  import type { Meeting } from "../../story/feed/meetings.ts";
  import { report } from "../../report.ts";
  import { allMeetings, companyAt } from "./company.ts";
  import { linksAt } from "./ties.ts";

  const { drafts, live, t } = getUi();
  const PAGE = 12;
  const FILTERS = ["all", ...ELEMENT_KINDS, "inScene", "active", "over"] as const;
  const { services }: { services: TableServices } = $props();
  const { scene } = $derived(live.table);
  const elements = $derived(storyElements(live.table));
  const strays = $derived(strayBearers(live.view));
  const words = $derived(searchWords(drafts.get("search") ?? ""));
  const filter = $derived(FILTERS.find((each) => each === drafts.get("storyFilter")) ?? "all");
  const onMap = $derived(drafts.get("storyView") === "map");
  const about = $derived(drafts.get("about") ? directoryOf(live.view).get(drafts.get("about") ?? "") : undefined);
  // Each of these is built only once it is needed.
  const links = $derived(linksAt(live.view));
  let meetings = $state.raw<Meeting[]>([]);
  const company = $derived(companyAt(live.view, meetings));
  const index = $derived(
    elements.map(({ id, name, aliases = [], note, by, kind, traits }) =>
      searchText([
        name,
        ...aliases,
        asTyped(note),
        by,
        t(`kind.${kind}`),
        ...[...traits, ...woundsOf(live.table, id)].map((each) => each.name),
      ]),
    ),
  );

  $effect(() => {
    const work = new AbortController();
    // The view is read so that each move runs this again. A session that has been told is not read again.
    if ((about ?? onMap) && live.view.status !== "unset")
      allMeetings(services.stories, work.signal).then(
        (found) => work.signal.aborted || (meetings = found),
        (error: unknown) => report("The story could not be read", error),
      );
    return () => work.abort();
  });

  function passes(element: StoryElement): boolean {
    const { id, status } = element;
    if (filter === "inScene") return scene.elements.includes(id);
    if (filter === "active" || filter === "over") return Boolean(status) === (filter === "over");
    return filter === "all" || filter === filedUnder(element);
  }

  const found = $derived(
    elements.filter((each, i) => passes(each) && (!words.length || matchesSearch(index[i] ?? "", words))).reverse(),
  );
  const groups = $derived(
    [...ELEMENT_KINDS, "unsorted"].map((kind) => ({ kind, group: found.filter((each) => filedUnder(each) === kind) })),
  );
  const tilesIn = (some: typeof groups): number => sum(some, ({ group }) => Math.min(PAGE, group.length));
  const drawn = gradually(2, () => tilesIn(groups));
  const narrowed = $derived(words.length > 0 || filter !== "all");
  /** A player's character is found by any name that they have had. */
  const characters = $derived(
    (words.length || filter === "all" ? directoryOf(live.view).all : []).filter(
      ({ id, seat, name, aliases = [] }) =>
        seat && !elementWith(live.table, id) && matchesSearch(searchText([name, ...aliases]), words),
    ),
  );
  const seeds = $derived(about ? [about.id] : narrowed ? [...characters, ...found].map(({ id }) => id) : []);
</script>

{#if about}
  <div class="ot-row"><Button label="story.back" act={() => drafts.set("about")} /></div>
{:else}
  <Establish />
  <Requests />
  {#if strays.length}
    <h2>{t("story.strayWounds")}</h2>
    {#each strays as { id, name } (id)}<Wounds bearer={id} citable={false}><b>{name}</b></Wounds>{/each}
  {/if}
  <h2>{t("story.count", { count: found.length })}</h2>
  {#if elements.length}
    <div class="ot-line">
      <Field name="search" transient label={t("story.search")} />
      <Choice
        label={t("story.show")}
        options={FILTERS.map((each) => [each, t(`kinds.${each}`)] as const)}
        value={filter}
        onchange={(chosen: string) => drafts.set("storyFilter", chosen)}
      />
      <Button label="map.title" pressed={onMap} act={() => drafts.set("storyView", onMap ? undefined : "map")} />
    </div>
  {:else}<small>{t("story.empty")}</small>{/if}
{/if}
<div class={["ot-stack", about && onMap && "ot-atlas"]}>
  {#if about}{#key about.id}<About who={about} {links} {company} {services} />{/key}{/if}
  {#if onMap && (seeds.length || (!narrowed && elements.length))}
    {#await lazy(import("./StoryMap.svelte")) then { default: StoryMap }}<StoryMap
        {links}
        {company}
        {seeds}
        onpick={(id: string) => drafts.set("about", id)}
      />{/await}
  {/if}
</div>
{#if !about && !onMap}
  {#if characters.length}
    <p class="ot-eyebrow" role="heading" aria-level="3">{t("story.characters")} · {characters.length}</p>
    <div class="ot-row">
      {#each characters as { id, name } (id)}<Mention {id} text={name} />{/each}
    </div>
  {/if}
  {#each groups as { kind, group }, i (kind)}
    {const most = $derived(drawn.count - tilesIn(groups.slice(0, i)))}
    {#if group.length && most > 0}
      <p class="ot-eyebrow" role="heading" aria-level="3">{t(`kinds.${kind}`)} · {group.length}</p>
      <div class="ot-cast"><Elements elements={group} page={PAGE} {most} /></div>
    {/if}
  {/each}
{/if}
