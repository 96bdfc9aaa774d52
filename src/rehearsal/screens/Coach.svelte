<!-- Stands beside the table, and says what this step teaches and what to do now. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { on } from "svelte/events";
  import { fill } from "../../rules/core/fill.ts";
  import { uiFor } from "../../ui/context.ts";
  import { pageShown } from "../../ui/places.ts";
  import type { Rehearsal } from "../rehearsal.ts";
  import { STEP_IDS, type LessonId } from "../script.ts";

  const { rehearsal, onagain, onleave }: { rehearsal: Rehearsal; onagain: () => void; onleave: () => void } = $props();
  const { labels, lessons, steps } = $derived(rehearsal.script);
  const suggestions: Partial<Record<LessonId, string>> = $derived(rehearsal.script.suggestions);
  const { drafts, t } = $derived(uiFor(rehearsal.player.host));
  let step = $derived(rehearsal.step);
  let due = $derived(rehearsal.lesson);
  let lines = $state(0);
  const lesson = $derived(step === "end" || pageShown(drafts) === "story" ? due : "away");
  const at = $derived(STEP_IDS.indexOf(step));
  const total = STEP_IDS.length - 1;
  /** Every second part is the key of a control's label. */
  const parts = $derived(lessons[lesson].split(/\[([\w.]+)\]/));
  /** Enter sends a suggestion as a line even when the lesson asks for a card, so each line renews the offer. */
  const offer = $derived({ suggestion: suggestions[lesson], lines });
  let coach = $state<HTMLElement>();

  const find = (selector: string): HTMLElement | null | undefined => coach?.parentElement?.querySelector(selector);

  $effect(() =>
    rehearsal.subscribe(() => {
      ({ step, lesson: due } = rehearsal);
      lines = rehearsal.player.table.scene.moments.length;
    }),
  );

  // The ring of seats would stay open over the cast, and it closes when the focus leaves it.
  // On a narrow page the cast would stay open over the story in the same way.
  // In the first and the last step, the button that had the focus has just gone.
  $effect(() => {
    if (step === "answer" || step === "secret" || step === "end") coach?.focus();
    // From the writing box, the keyboard's way to the seats would lead through every line of the story.
    if (step === "chair" && !untrack(() => drafts.get("stakes"))) coach?.focus();
    if (step === "judge") find('.ot-seats > [aria-pressed="true"]')?.click();
  });

  // A low screen shows only a part of the card, which has to be the part that the lesson speaks of.
  $effect(() => {
    const page = coach?.parentElement;
    if (lesson === "wait" || !page) return undefined;
    const part = lesson === "relate" ? ".ot-card .ot-tray" : ".ot-card .ot-controls";
    const show = (): void => {
      find(part)?.scrollIntoView({ block: "nearest" });
      // The button that opened the card has left the focus on the story, every line of which is a stop for Tab.
      if (document.activeElement?.matches(".ot-story")) find(part)?.focus({ preventScroll: true });
    };
    // The card's code may still be loading, so the part is followed until the player takes over.
    const redraws = new MutationObserver(show);
    redraws.observe(page, { subtree: true, childList: true });
    const frame = requestAnimationFrame(show);
    const stops = ["pointerdown", "wheel", "keydown"].map((type) =>
      on(page, type, () => redraws.disconnect(), { capture: true }),
    );
    return () => {
      cancelAnimationFrame(frame);
      redraws.disconnect();
      for (const stop of stops) stop();
    };
  });

  // A suggestion goes only into an empty box, and is taken out again only if the player has not touched it.
  $effect(() => {
    const { suggestion } = offer;
    if (!suggestion || untrack(() => drafts.get("stakes"))) return undefined;
    untrack(() => drafts.setUnstored("stakes", suggestion));
    const frame = requestAnimationFrame(selectSuggestion);
    return () => {
      cancelAnimationFrame(frame);
      if (drafts.get("stakes") === suggestion) drafts.set("stakes");
    };
  });

  /** Typing then replaces the suggestion. A phone is left alone, since its keyboard would cover the story. */
  function selectSuggestion(): void {
    const box = find(".ot-writer textarea");
    // A secret folds up when it loses the focus, so the player is left to finish reading it.
    const isBusy = document.activeElement !== box && document.activeElement?.matches("input, textarea, .ot-secret");
    if (isBusy || !(box instanceof HTMLTextAreaElement) || matchMedia("(pointer: coarse)").matches) return;
    box.focus();
    box.select();
  }
</script>

<aside class="ot-coach" aria-label={labels.name} data-step={step} data-lesson={lesson} tabindex="-1" bind:this={coach}>
  <p class="ot-eyebrow">{at < total ? fill(labels.step, { number: at + 1, total }) : labels.name}</p>
  <div class="ot-coach-steps" aria-hidden="true">
    {#each { length: total }, i (i)}<i class={[i <= at && "ot-reached"]}></i>{/each}
  </div>
  <div class="ot-coach-words" aria-live="polite">
    <p class="ot-title" role="heading" aria-level="2">{steps[step].title}</p>
    <p class="ot-coach-about">{steps[step].about}</p>
    <p class="ot-coach-lesson">
      {#each parts as part, i (i)}{#if i % 2}<b>{t(part)}</b>{:else}{part}{/if}{/each}
    </p>
  </div>
  <div class="ot-row ot-coach-moves">
    {#if lesson === "call"}
      <button type="button" class="ot-button" onclick={() => rehearsal.acceptKarma()}>{labels.accept}</button>
    {/if}
    {#if step === "end"}<button type="button" class="ot-button ot-main" onclick={onagain}>{labels.again}</button>
    {:else}<button type="button" class="ot-link" onclick={({ detail }) => detail < 2 && rehearsal.skip()}>
        {labels.skip}
      </button>{/if}
  </div>
  <small class="ot-coach-note">{labels.scripted}</small>
  <button type="button" class="ot-button ot-coach-leave" aria-label={labels.leave} onclick={onleave}>
    <span>{labels.leave}</span>
  </button>
</aside>
