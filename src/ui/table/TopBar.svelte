<script lang="ts">
  import type { TableServices } from "../../client/services.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Popover from "../parts/Popover.svelte";
  import { pageShown, turnTo, WORLD_PAGES } from "../places.ts";
  import Menu from "./Menu.svelte";
  import Search from "./Search.svelte";

  const { drafts, send, t } = getUi();
  const { services, tour }: { services: TableServices; tour: () => void } = $props();
  const place = $derived(WORLD_PAGES.some((page) => page === pageShown(drafts)) ? "world" : pageShown(drafts));
</script>

<div class="ot-top">
  <div class="ot-tabs" role="navigation" aria-label={t("byEar.places")}>
    {#each ["story", "world", "prepare"] as const as each (each)}
      <Button label="tab.{each}" pressed={each === place} act={() => turnTo(drafts, each)} />
    {/each}
  </div>
  <Search {services} />
  <span class="ot-pause"><Button label="safety.pause" act={() => send({ type: "pause" })} /></span>
  <Popover label={t("menu.title")} icon="⋯" class="ot-menu">
    {#snippet children(close: () => void)}<Menu {services} {tour} {close} />{/snippet}
  </Popover>
</div>
