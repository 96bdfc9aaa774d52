<script lang="ts">
  import type { TableServices } from "../../client/services.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import { MENU_PAGES, turnTo } from "../places.ts";
  import Book from "./Book.svelte";

  const { drafts, live } = getUi();
  const { services, tour, close }: { services: TableServices; tour: () => void; close: () => void } = $props();
  const { isFull, mayFill } = $derived(services.frame());

  const closing = (act: () => unknown) => (): void => {
    close();
    act();
  };
</script>

{#each MENU_PAGES.filter((page) => page !== "ledger" || uses(live.table, "points")) as page (page)}
  <Button label="tab.{page}" act={closing(() => turnTo(drafts, page))} />
{/each}
<Book {services} />
<Button label="welcome.rules" act={closing(() => services.openRules())} />
<Button label="welcome.tour" act={closing(tour)} />
{#if isFull}
  <Button label="menu.window" act={closing(() => services.setFrame("window"))} />
  <Button label="menu.putAway" act={closing(() => services.putAway())} />
{:else if mayFill}<Button label="menu.fill" act={closing(() => services.setFrame("full"))} />{/if}
