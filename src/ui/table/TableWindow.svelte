<script lang="ts">
  import { plays } from "../../rules/table/circle.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Notices from "../parts/Notices.svelte";
  import { t } from "../words.ts";
  import Backups from "./Backups.svelte";
  import Circle from "./Circle.svelte";
  import type { Desk } from "./desk.ts";
  import History from "./History.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Play from "./Play.svelte";
  import Story from "./Story.svelte";
  import Welcome from "./Welcome.svelte";

  const { desk }: { desk: Desk } = $props();
  const { table, status } = $derived(live.view);
  const tabs = $derived(["play", "story", "recap", ...(plays(table, "orbit") ? ["ledger"] : []), "rules"]);
  const tab = $derived(tabs.find((name) => name === drafts.tab) ?? "play");

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    host.dropped(event);
  }
</script>

<div
  class="ot-table"
  role="presentation"
  data-ruleset={table.house.rulesets[0]}
  ondragover={(event) => event.preventDefault()}
  {ondrop}
>
  {#if status === "unset" || status === "lost" || status === "newer"}
    <section class="ot-page">
      <Notices />
      {#if status === "lost"}<Backups {desk} />{/if}
    </section>
  {:else if !table.welcomed}
    <Welcome {desk} />
  {:else}
    <Circle />
    <div class="ot-desk">
      <div class="ot-tabs">
        {#each tabs as name (name)}<Button
            label="tab.{name}"
            pressed={name === tab}
            act={() => setDraft("tab", name)}
          />{/each}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling page must be reachable by keyboard) -->
      <section class="ot-page" tabindex="0" aria-label={t(`tab.${tab}`)}>
        {#if tab === "play"}<Play {desk} />
        {:else if tab === "story"}<Notices /><Story />
        {:else if tab === "rules"}
          <Notices />
          <HouseRules />
          <div class="ot-row">
            <Button label="welcome.rules" act={() => desk.openRules()} />
            <Button label="welcome.tour" act={() => desk.startTour()} />
          </div>
          <Backups {desk} />
        {:else}<History {desk} ledger={tab === "ledger"} />{/if}
      </section>
    </div>
  {/if}
</div>
