<!-- Shows any page but the story. Each one's code is loaded when it is first turned to. -->
<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import { getUi } from "../context.ts";
  import Heading from "../parts/Heading.svelte";
  import Notices from "../parts/Notices.svelte";
  import Undo from "../parts/Undo.svelte";
  import type { Page } from "../places.ts";
  import Unsent from "./Unsent.svelte";

  const { drafts, t } = getUi();
  const { page, services }: { page: Page; services: TableServices } = $props();

  /** Each page about someone is read from its top. */
  const fromTop = (_: string | undefined) => (element: HTMLElement) => {
    if (page === "world") element.scrollTop = 0;
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="ot-page"
  data-tab={page}
  tabindex="0"
  aria-label={t(`tab.${page}`)}
  {@attach fromTop(drafts.get("about"))}
>
  <Heading text={t(`tab.${page}`)} level={1} />
  <Notices />
  <Unsent />
  {#if page === "prepare"}
    {#await lazy(import("../prepare/Prepare.svelte")) then { default: Prepare }}<Prepare />{/await}
  {:else if page === "safety"}
    {#await lazy(import("../settings/Safety.svelte")) then { default: Safety }}<Safety {services} />{/await}
  {:else if page === "settings"}
    {#await lazy(import("../settings/Settings.svelte")) then { default: Settings }}<Settings {services} />{/await}
  {:else if page === "ledger"}
    {#await lazy(import("./LedgerPage.svelte")) then { default: LedgerPage }}<LedgerPage {services} />{/await}
  {:else}
    {#await lazy(import("../world/World.svelte")) then { default: World }}<World {page} {services} />{/await}
  {/if}
</section>
<div class="ot-footer"><Undo /></div>
