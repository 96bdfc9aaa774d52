<!-- Shows the story as one text that ends at the present. It stays at its end, unless the player has scrolled away. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { on } from "svelte/events";
  import { Virtualizer, type VirtualizerHandle } from "virtua/svelte";
  import type { TableServices } from "../../client/services.ts";
  import Ticks from "../clocks/Ticks.svelte";
  import { getUi } from "../context.ts";
  import { gradually } from "../gradually.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { rowWanted } from "../places.ts";
  import { isBlank } from "../stage/interval.ts";
  import { Reading } from "./reading.svelte.ts";
  import { LEFT_OFF, type Row } from "./rows.ts";
  import StoryRow from "./StoryRow.svelte";

  const { drafts, live, t } = getUi();

  /** The present scene's latest rows are always drawn. All before them are drawn only while they are near the view. */
  const LATEST = 24;
  /** The next session is read once the view is this many pixels from the edge of what has been read. */
  const NEAR = 1500;
  /** Rows are drawn this many pixels before they scroll into view, so that measuring them moves nothing that is seen. */
  const AHEAD = 500;

  /** The list hides a row until it has measured it, which it has done after this many milliseconds. */
  const MEASURED = 200;

  /** `ending` stands after the last line. */
  const { stories, ending }: { stories: TableServices["stories"]; ending: Snippet } = $props();
  const reading = untrack(() => new Reading(live, stories));
  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  let follows = $state(true);
  let found = $state<string>();
  /** Raising this draws the list afresh, for a run of sessions that has nothing in common with the last. */
  let run = $state(0);
  let hasSeenLeftOff = $state(false);
  /** A jump to this row is made again as sessions load above it, since those would throw it off. */
  let landingOn: string | undefined;
  let last = { scrollTop: 0, scrollHeight: 0, clientHeight: 0 };
  let drawn: Row[] = [];

  const { earlier, latest, grewAtTop } = $derived.by(() => {
    const { rows, reachesNow } = reading;
    const heading = rows.findLastIndex(({ kind }) => kind === "scene" || kind === "session");
    const cut = reachesNow ? Math.max(heading + 1, rows.length - LATEST) : rows.length;
    const [before, now] = [drawn, (drawn = rows.slice(0, cut))];
    return { earlier: now, latest: rows.slice(cut), grewAtTop: before[0]?.key !== now[0]?.key && before.length > 0 };
  });
  /** The story opens on its last few rows, and is drawn upward from there. */
  const opening = gradually(9, () => latest.length, 6);
  const isDrawn = $derived(opening.count === Infinity);
  const top = $derived(earlier[0]?.key);
  /** A scene that is being played has the view to itself, so that it opens on its picture. A long one has outgrown that. */
  const fills = $derived(reading.reachesNow && live.table.session.phase !== "closed" && latest.length < LATEST);
  /** The narrator can tick a clock from a card's result for as long as that is among the last few rows. */
  const result = $derived(
    live.narrates &&
      latest
        .slice(-4)
        .findLast((row) => row.kind === "line" && row.line.kind === "card" && row.line.procedure !== "vote")?.key,
  );
  const lastOwn = $derived(live.table.scene.moments.findLast(({ seat }) => seat === live.me)?.id);

  const measure = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): typeof last => ({
    scrollTop,
    scrollHeight,
    clientHeight,
  });

  function toEnd(): void {
    if (!scroller) return;
    scroller.scrollTop = scroller.scrollHeight;
    last = measure(scroller);
  }

  function readOn(): void {
    if (!isDrawn || !scroller?.clientHeight || rowWanted(drafts)) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    // A player who has missed several sessions is led back to the first of them.
    if (scrollTop < NEAR || reading.beginsUnseen) {
      // The list keeps its place only if it grows at one end at a time.
      if (reading.goBack()) return;
    } else landingOn = undefined;
    if (scrollHeight - scrollTop - clientHeight < NEAR) reading.goOn();
  }

  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const now = measure(currentTarget);
    const isAtEnd = reading.reachesNow && now.scrollHeight - now.scrollTop - now.clientHeight < 24;
    // Rows that grow move the end away, and the browser pulls the view up when the story is shorter for an instant of a
    // redraw. So only a move upward with no change of size means that the player has left the end.
    const isResized = now.scrollHeight !== last.scrollHeight || now.clientHeight !== last.clientHeight;
    if (isAtEnd || (now.scrollTop < last.scrollTop && !isResized)) follows = isAtEnd;
    last = now;
    readOn();
  }

  function keepAtEnd(content: HTMLElement): () => void {
    const sizes = new ResizeObserver(() => follows && toEnd());
    for (const element of [content, content.parentElement]) if (element) sizes.observe(element);
    return () => sizes.disconnect();
  }

  /** A player who scrolls has taken over from any jump. */
  function endLandings(story: HTMLElement): () => void {
    // Svelte runs the rows' own handlers inside these listeners, and a passive one would not let a field hold back Enter.
    const stops = ["wheel", "pointerdown", "keydown"].map((type) =>
      on(story, type, () => (landingOn = undefined), { passive: type === "wheel" }),
    );
    return () => stops.forEach((stop) => stop());
  }

  function noteWhenSeen(marker: HTMLElement): () => void {
    const sightings = new IntersectionObserver((seen) => {
      // Until the sessions that were missed have been read, the mark stands at the top of what has been.
      const isInPlace = reading.isWhole && (reading.first === 1 || !reading.beginsUnseen);
      hasSeenLeftOff ||= isInPlace && seen.some((each) => each.isIntersecting);
    });
    sightings.observe(marker);
    return () => sightings.disconnect();
  }

  function startAt(session?: number): void {
    drawn = [];
    landingOn = undefined;
    reading.startAt(session);
    run++;
  }

  function backToNow(): void {
    if (!reading.reachesNow) startAt();
    follows = true;
    landingOn = undefined;
    void tick().then(toEnd);
  }

  async function show(key: string): Promise<void> {
    follows = false;
    found = landingOn = key;
    await tick();
    const index = earlier.findIndex((row) => row.key === key);
    if (index >= 0) list?.scrollToIndex(index, { align: earlier[index]?.kind === "line" ? "center" : "start" });
    else scroller?.querySelector(".ot-found")?.scrollIntoView({ block: "center" });
    if (scroller && index < 0) onscroll({ currentTarget: scroller });
  }

  /** Takes the keyboard along with the view, so that a screen reader goes on from that row. */
  async function leadTo(key: string): Promise<void> {
    await show(key);
    const page = scroller?.ownerDocument;
    const from = page?.activeElement;
    setTimeout(() => {
      if (page?.activeElement === from)
        scroller?.querySelector<HTMLElement>(".ot-found")?.focus({ preventScroll: true });
    }, MEASURED);
  }

  $effect(() => {
    // The run is read again whenever it changes.
    const [, , isWhole] = [reading.first, reading.last, reading.isWhole];
    if (!isWhole) {
      void untrack(() => reading.load());
      return undefined;
    }
    // The list has to be drawn and measured before its edges mean anything.
    if (!isDrawn) return undefined;
    const timer = setTimeout(readOn, 100);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const wanted = rowWanted(drafts);
    if (!wanted) return;
    const session = Math.min(wanted.session, live.table.session.number);
    if (session < reading.first || session > reading.last) {
      follows = false;
      untrack(() => startAt(session));
    } else if (reading.isWhole && isDrawn) {
      drafts.set("row");
      void untrack(() => leadTo(wanted.key));
    }
  });

  $effect(() => {
    if (top) untrack(() => landingOn && void show(landingOn));
  });

  // A narrator who has scrolled up among the openings is brought back once one is chosen, and they are gone.
  const isChoosing = $derived(live.narrates && isBlank(live.table));
  $effect(() => (isChoosing ? () => void tick().then(backToNow) : undefined));

  // A player who writes is answering the present.
  $effect(() => {
    if (lastOwn && untrack(() => live.view.isAhead)) untrack(backToNow);
  });
</script>

{#snippet draw(row: Row)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={["ot-story-row", row.key === found && "ot-found"]}
    tabindex={row.key === found ? -1 : undefined}
    {@attach row.key === LEFT_OFF && noteWhenSeen}
  >
    <StoryRow {row} />
  </div>
{/snippet}

<div class="ot-reader" role="region" aria-label={t("tab.story")}>
  <!-- Rows come and go as the story scrolls, so the log itself is silent, and the announcer reads each new line. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="ot-story"
    role="log"
    aria-live="off"
    tabindex="0"
    aria-label={t("line.story")}
    bind:this={scroller}
    {onscroll}
    {@attach endLandings}
  >
    <!-- A new line pushes the others up. A browser that held them in place would scroll away from the end. -->
    <div {@attach keepAtEnd} style:overflow-anchor={follows ? "none" : undefined}>
      {#key run}
        {#if scroller && isDrawn}
          <div class="ot-earlier">
            <Virtualizer
              bind:this={list}
              data={earlier}
              getKey={(row: Row) => row.key}
              shift={grewAtTop}
              scrollRef={scroller}
              itemSize={56}
              bufferSize={AHEAD}
            >
              {#snippet children(row: Row)}{@render draw(row)}{/snippet}
            </Virtualizer>
          </div>
        {/if}
      {/key}
      <div class={["ot-present", fills && "ot-on"]}>
        <div>
          {#each latest.slice(-opening.count) as row (row.key)}
            {@render draw(row)}
            {#if row.key === result}<Ticks />{/if}
          {/each}
          {#if reading.reachesNow}{@render ending()}{/if}
        </div>
      </div>
    </div>
  </div>
  {#if reading.failure}
    <div class="ot-notice" role="alert">
      <span>{t("line.unread", { cause: reading.failure })}</span>
      <Button label="line.again" act={() => reading.load()} />
    </div>
  {/if}
  {#if !follows}<span class="ot-to-now"><Button label="line.toNow" act={backToNow} /></span>
  {:else if !hasSeenLeftOff && reading.rows.some(({ key }) => key === LEFT_OFF)}
    <span class="ot-to-left-off"><Button label="line.toLeftOff" act={() => leadTo(LEFT_OFF)} /></span>
  {/if}
</div>
