<script lang="ts">
  import type { TableServices } from "../../client/services.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import { MENU_PAGES, turnTo } from "../places.ts";
  import Book from "./Book.svelte";

  const { drafts, live, send } = getUi();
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
{#if live.table.session.phase !== "informal" || live.table.narrator}
  <Move
    label="ending.begin"
    command={{ type: "endCampaign" }}
    submit={(command: Command) => closing(() => send(command))()}
  />
{/if}
<Button label="welcome.rules" act={closing(() => services.openRules())} />
<Button label="welcome.tour" act={closing(tour)} />
<Button label="welcome.rehearse" act={closing(() => services.rehearse())} />
{#if isFull}
  <Button label="menu.window" act={closing(() => services.setFrame("window"))} />
  <Button label="menu.putAway" act={closing(() => services.putAway())} />
{:else if mayFill}<Button label="menu.fill" act={closing(() => services.setFrame("full"))} />{/if}
