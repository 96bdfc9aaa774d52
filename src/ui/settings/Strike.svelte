<!-- Finds every passage that holds some words, and blacks them out of those that are ticked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import { hashOf } from "../../rules/safety/struck.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import ProgressBar from "../parts/ProgressBar.svelte";
  import type { Passage, TableServices } from "../../client/services.ts";

  const { drafts, listOf, live, t } = getUi();
  const PAGE = 20;
  const AROUND = 70;
  const { services }: { services: TableServices } = $props();
  const words = $derived(drafts.get("strike")?.trim() ?? "");
  const strikes = $derived(live.table.struck.length);
  let search = $state.raw<{ words: string; strikes: number; found: Passage[] }>();
  /** What was found before another's strike may hold the words that they struck. */
  const found = $derived(search?.words === words && search.strikes === strikes ? search.found : undefined);
  const ticks = new SvelteMap<string, boolean>();
  /**
   * Lists the passages of the line whose own button was pressed. A moment has one for each wording. Any other line may be a part of
   * several, as a paragraph is of each wording of its scene's description.
   */
  const meant = $derived.by(() => {
    const [from, line] = [drafts.get("strikeFrom"), drafts.get("strikeLine")];
    const holding = from ? (found?.filter(({ shown }) => hasParagraphs(shown, from)) ?? []) : [];
    // An undo can bring back an earlier wording of the line.
    const exact = found?.filter(({ own }) => own && own === line) ?? [];
    if (holding.some((each) => exact.includes(each))) return exact;
    // Any other line's id starts with that of its move, which tells its passage from another that has the same words.
    const others = holding.filter(({ own }) => !own);
    const isFromMove = ({ moves }: Passage): boolean => moves.some((id) => line === id || line?.startsWith(`${id}.`));
    const isTwin = (passage: Passage): boolean =>
      !isFromMove(passage) && others.some((each) => each.shown === passage.shown && isFromMove(each));
    return [...exact, ...others.filter((each) => !isTwin(each))];
  });

  /** Returns whether some run of a text's paragraphs has this hash. */
  function hasParagraphs(text: string, hash: string): boolean {
    const paragraphs = text.split("\n");
    const count = drafts.number("strikeParagraphs", 1);
    return paragraphs.some(
      (_, i) =>
        hashOf(
          paragraphs
            .slice(i, i + count)
            .join("\n")
            .trim(),
        ) === hash,
    );
  }
  const listed = $derived([...new Set([...meant, ...(found ?? [])])]);
  const isTicked = (passage: Passage): boolean =>
    ticks.get(passage.id) ?? (meant.length ? meant.includes(passage) : !passage.isPartial);
  const chosen = $derived(listed.filter(isTicked));
  let shown = $state(PAGE);
  let struck = $state(false);
  let share = $state<number>();
  const players = $derived(live.view.players);
  let waitsFor = $state.raw<string[]>([]);

  // Reading every message is costly, so it is done a moment after a strike, and after a player has come or gone.
  $effect(() => {
    if (!strikes || !players.size) return;
    const look = (): void => void services.strikesWaitFor().then((names) => (waitsFor = names));
    const timers = [300, 5000].map((wait) => setTimeout(look, wait));
    return () => timers.forEach(clearTimeout);
  });

  // An emptied field starts a new search, which is about no one line.
  $effect(() => {
    if (words) return;
    untrack(() => {
      for (const name of ["strikeFrom", "strikeParagraphs", "strikeLine"]) drafts.set(name);
      ticks.clear();
    });
  });

  function tickAll(): void {
    for (const { id } of listed) ticks.set(id, true);
  }

  async function find(): Promise<void> {
    const asked = { words, strikes };
    struck = false;
    const passages = asked.words && (await services.findPassages(asked.words));
    // A search for earlier words can end after this one.
    if (passages && asked.words === words) search = { ...asked, found: passages };
  }

  $effect(() => {
    if (!words || found || share !== undefined) return;
    const pause = setTimeout(() => void find(), 400);
    return () => clearTimeout(pause);
  });

  async function strike(): Promise<void> {
    const ids = chosen.map(({ id }) => id);
    share = 0;
    struck = await services.strike(words, ids, (done) => (share = done)).finally(() => (share = undefined));
    search = undefined;
    if (struck) drafts.set("strike");
  }

  /** Splits a passage into plain and marked parts by turns, with only some words around each mark. */
  function excerpt({ shown: text, marked }: Passage): string[] {
    const edges = [0, ...marked.flat(), text.length];
    return edges.slice(1).map((end, i) => {
      const part = text.slice(edges[i], end);
      const [head, tail] = [i > 0 ? AROUND : 0, end < text.length ? AROUND : 0];
      return i % 2 || part.length <= head + tail ? part : `${part.slice(0, head)}…${part.slice(part.length - tail)}`;
    });
  }
</script>

<h2>{t("safety.strike")}</h2>
<small>{t("safety.strikeHint")}</small>
<Field name="strike" transient label={t("safety.strikeWords")} />
<div class="ot-stack" aria-live="polite" aria-busy={Boolean(words) && (!found || share !== undefined)}>
  {#if found && share === undefined}
    {#each listed.slice(0, shown) as passage (passage)}
      <button
        type="button"
        class="ot-toggle"
        role="checkbox"
        aria-checked={isTicked(passage)}
        onclick={() => ticks.set(passage.id, !isTicked(passage))}
      >
        <span>
          {#each excerpt(passage) as part, i (i)}{#if i % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}
          <small class="ot-where">{passage.where.join(" · ")}</small>
        </span>
      </button>
    {:else}<p>{t("safety.notFound")}</p>{/each}
    <div class="ot-row">
      {#if found.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
      {#if found.length > Math.max(1, chosen.length)}<Button label="safety.tickAll" act={tickAll} />{/if}
      {#if chosen.length}<Button label="safety.strikeFrom" data={{ count: chosen.length }} main act={strike} />{/if}
    </div>
  {:else if words}<ProgressBar share={share ?? 0} label={t("safety.strikeWords")} />
  {:else if struck}<p>{t("safety.struck")}</p>{/if}
  {#if waitsFor.length}<small>{t("safety.waiting", { names: listOf(waitsFor) })}</small>{/if}
</div>
