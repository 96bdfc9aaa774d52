<!-- Searches everything that this player may read, as they type. A result opens where it stands. -->
<script lang="ts">
  import type { Match, TableServices } from "../../client/services.ts";
  import { messageOf, report, reporting } from "../../report.ts";
  import { LIMITS } from "../../rules/core/values.ts";
  import { withoutEmphasis } from "../../text/emphasis.ts";
  import { excerptOf } from "../../text/excerpt.ts";
  import { getUi } from "../context.ts";
  import { dismissedBy } from "../dismiss.ts";
  import Button from "../parts/Button.svelte";
  import { sceneKey, sessionKey, turnTo, turnToRow } from "../places.ts";

  const { drafts, host, live, t } = getUi();
  const PAGE = 20;
  /** The story is read ahead once the table has been open for this many milliseconds. */
  const SETTLED = 2000;
  const { services }: { services: TableServices } = $props();
  let query = $state("");
  let open = $state(false);
  let matches = $state.raw<Match[]>([]);
  let isSearching = $state(false);
  let shown = $state(PAGE);
  let field = $state<HTMLElement>();
  const words = $derived(open ? query.trim() : "");
  /** A result must not outlast the words that it quotes, so a strike or an undo starts the search again. */
  const sources = $derived(words && `${live.table.struck.length} ${JSON.stringify(live.view.latest?.lines)}`);

  async function gather(wanted: string, signal: AbortSignal): Promise<void> {
    [matches, shown, isSearching] = [[], PAGE, true];
    let all: Match[] = [];
    try {
      for await (const found of services.search(wanted)) {
        if (signal.aborted) return;
        if (found.length) matches = all = all.concat(found);
      }
    } catch (error) {
      report("The story could not be searched", error);
      host.warn(t("line.unread", { cause: messageOf(error) }));
    }
    if (!signal.aborted) isSearching = false;
  }

  $effect(() => {
    const searching = new AbortController();
    if (sources) void gather(words, searching.signal);
    return () => searching.abort();
  });

  // A player who turns to the field is about to search, so then the archive is read too.
  $effect(() => {
    const [withArchive, reading] = [open, new AbortController()];
    const read = (): void =>
      void services.readAhead(withArchive, reading.signal).catch(reporting("The story could not be read ahead"));
    const timer = setTimeout(read, open ? 0 : SETTLED);
    return () => {
      clearTimeout(timer);
      reading.abort();
    };
  });

  function follow({ kind, id, session = 1, scene = 1 }: Match): void {
    open = false;
    if (kind === "line") turnToRow(drafts, session, id);
    else if (kind === "scene") turnToRow(drafts, session, sceneKey(session, scene));
    else if (kind === "session") turnToRow(drafts, session, sessionKey(session));
    else
      turnTo(
        drafts,
        ({ someone: "world", thread: "threads", clock: "threads", answer: "zero", prepared: "prepare" } as const)[kind],
        id,
      );
  }

  function whereIs({ kind, session, scene }: Match): string {
    if (session === undefined) return t(`search.${kind}`);
    return scene === undefined ? t("table.session", { number: session }) : t("line.where", { session, scene });
  }

  function escape(): void {
    field?.focus();
    open = false;
  }
</script>

<div class="ot-popover ot-search" role="search" {@attach open && dismissedBy(escape, () => (open = false))}>
  <input
    bind:this={field}
    bind:value={query}
    type="search"
    maxlength={LIMITS.text}
    aria-label={t("search.label")}
    placeholder={t("search.label")}
    onfocus={() => (open = true)}
    onclick={() => (open = true)}
    oninput={() => (open = true)}
    onkeydown={({ key, isComposing }) => key === "Enter" && !isComposing && words && matches[0] && follow(matches[0])}
  />
  {#if words}
    <div class="ot-panel" aria-busy={isSearching}>
      <small role="status">{isSearching ? t("search.searching") : t("search.found", { count: matches.length })}</small>
      {#each matches.slice(0, shown) as match, i (i)}
        {const [before, marked, after] = $derived(excerptOf(withoutEmphasis(match.text), words))}
        <button type="button" class="ot-item" onclick={() => follow(match)}>
          <small>{whereIs(match)}</small>
          <span>{before}<mark>{marked}</mark>{after}</span>
        </button>
      {/each}
      {#if matches.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
    </div>
  {/if}
</div>
