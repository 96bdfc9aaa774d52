<!-- Holds whichever of the rehearsal's screens is open, and the notices above it. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { messageOf, report } from "../../report.ts";
  import { fill } from "../../rules/core/fill.ts";
  import type { ReadyCharacter } from "../../rules/setting/playset.ts";
  import { announce } from "../../ui/announcer.ts";
  import type { Script } from "../script.ts";
  import Front from "./Front.svelte";
  import type { Page, Venue } from "./page.ts";
  import Playing from "./Playing.svelte";
  import Preview from "./Preview.svelte";

  const NOTICE_MS = 6000;
  const { page, script }: { page: Page; script: Script } = $props();
  let shown = $state.raw<"front" | "preview" | ReadyCharacter>("front");
  let root = $state<HTMLElement>();
  const notices = new SvelteSet<string>();

  function notify(text: string): () => void {
    const takeDown = (): void => void notices.delete(text);
    notices.add(text);
    setTimeout(takeDown, NOTICE_MS);
    return takeDown;
  }

  function onfailure(error: unknown): void {
    report("The rehearsal failed", error);
    notices.add(fill(script.labels.failed, { cause: messageOf(error) }));
  }

  const news = $derived(page.summons?.());
  const toFront = (): void => void (shown = "front");
  const absent = (): void => void notify(script.labels.absent);
  const venue: Venue = $derived({
    strings: page.strings,
    fetch: page.fetch,
    save: page.save,
    notices: {
      show: (_: unknown, text: string) => notify(text),
      announce: (text: string) => root && announce(root, text),
    },
    screen: { rehearse: toFront, startTour: absent, openRule: absent, openRules: absent, openDocument: absent },
  });
</script>

<div class="ot ot-rehearsal" data-ot-skin="moonlit" bind:this={root}>
  <div class="ot-rehearsal-summons" role="alert">
    {#if news}
      <p class="ot-row">
        <b>{fill(script.labels.meanwhile, { news })}</b>
        <button type="button" class="ot-button ot-main" onclick={page.leave}>{script.labels.leave}</button>
      </p>
    {/if}
  </div>
  {#if shown === "front"}
    <Front {page} {script} onpick={(character) => (shown = character)} onpreview={() => (shown = "preview")} />
  {:else if shown === "preview"}<Preview {script} {venue} {onfailure} onback={toFront} />
  {:else}<Playing
      {script}
      {venue}
      character={shown}
      {onfailure}
      onagain={toFront}
      onleave={page.leave ?? toFront}
    />{/if}
  <div class="ot-stack ot-rehearsal-notices" role="alert">
    {#each notices as text (text)}<p class="ot-notice">{text}</p>{/each}
  </div>
</div>
