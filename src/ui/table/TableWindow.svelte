<script lang="ts">
  import { untrack } from "svelte";
  import { sceneFace } from "../../client/faces.ts";
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import { getUi } from "../context.ts";
  import Notices from "../parts/Notices.svelte";
  import Picture from "../parts/Picture.svelte";
  import { pageShown, turnTo } from "../places.ts";
  import Stage from "../stage/Stage.svelte";
  import OtherPlace from "./OtherPlace.svelte";
  import TopBar from "./TopBar.svelte";

  const { drafts, host, live } = getUi();
  /** A phone has bars of its own in place of the top bar. */
  const { services, hasTopBar = true }: { services: TableServices; hasTopBar?: boolean } = $props();
  const { table, status, gamemaster } = $derived(live.view);
  const page = $derived(pageShown(drafts));
  const hasBeenAway = $derived(live.view.leftOff !== undefined);
  $effect(() => {
    if (hasBeenAway) untrack(() => turnTo(drafts, "story"));
  });
  let choosing = $state(false);

  function tour(): void {
    turnTo(drafts, "story");
    services.startTour();
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    host.dropped(event);
  }
</script>

<div class="ot-table" role="presentation" data-tab={page} ondragover={(event) => event.preventDefault()} {ondrop}>
  <div class="ot-backdrop"><Picture of={sceneFace(live.view)} class="ot-cover" /></div>
  {#if status === "unset" || status === "lost" || status === "newer"}
    <section class="ot-page ot-welcome" tabindex="-1">
      <Notices />
      {#if status === "lost"}
        {#await lazy(import("../settings/Backups.svelte")) then { default: Backups }}<Backups {services} />{/await}
      {/if}
    </section>
  {:else if !table.welcomed && (gamemaster || choosing)}
    {#await lazy(import("./Welcome.svelte")) then { default: Welcome }}
      <Welcome {services} {tour} oncancel={gamemaster ? undefined : () => (choosing = false)} />
    {/await}
  {:else}
    {#if hasTopBar}<TopBar {services} {tour} />{/if}
    {#if page === "story"}<Stage {services} {tour} choose={() => (choosing = true)} />
    {:else}{#key page}<OtherPlace {page} {services} />{/key}{/if}
  {/if}
</div>
