<script lang="ts">
  import { isBusy } from "../../rules/core/procedures.ts";
  import { uses } from "../../rules/table/house.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Notices from "../parts/Notices.svelte";
  import Undo from "../parts/Undo.svelte";
  import { t } from "../words.ts";
  import Backups from "./Backups.svelte";
  import Circle from "./Circle.svelte";
  import History from "./History.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Play from "./Play.svelte";
  import type { TableServices } from "./services.ts";
  import Story from "./Story.svelte";
  import Unsent from "./Unsent.svelte";
  import Welcome from "./Welcome.svelte";

  const { services }: { services: TableServices } = $props();
  const { table, status, gamemaster } = $derived(live.view);
  const tabs = $derived(["play", "story", "recap", ...(uses(table, "points") ? ["ledger"] : []), "rules"]);
  const tab = $derived(tabs.find((name) => name === drafts.tab) ?? "play");
  /** A card brings its own notices and its own undo. */
  const showsCard = $derived(tab === "play" && isBusy(table));
  let choosing = $state(false);

  function tour(): void {
    setDraft("tab");
    services.startTour();
  }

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
    <section class="ot-page ot-welcome" tabindex="-1">
      <Notices />
      {#if status === "lost"}<Backups {services} />{/if}
    </section>
  {:else if !table.welcomed && (gamemaster || choosing)}
    <Welcome {tour} oncancel={gamemaster ? undefined : () => (choosing = false)} />
  {:else}
    <Circle {tour} />
    <div class="ot-panel">
      <div class="ot-tabs">
        {#each tabs as name (name)}
          <Button label="tab.{name}" pressed={name === tab} act={() => setDraft("tab", name)} />
        {/each}
      </div>
      {#key tab}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="ot-page" tabindex="0" aria-label={t(`tab.${tab}`)}>
          {#if !showsCard}<Notices />{/if}
          {#if tab === "play"}<Play {services} choose={() => (choosing = true)} />
          {:else if tab === "story"}<Story />
          {:else if tab === "rules"}
            <div class="ot-row ot-even">
              <Button label="welcome.rules" act={() => services.openRules()} />
              <Button label="welcome.tour" act={tour} />
            </div>
            <HouseRules />
            <Backups {services} />
          {:else}<History {services} ledger={tab === "ledger"} />{/if}
          {#if tab === "play"}<Unsent />{/if}
        </section>
      {/key}
      {#if !showsCard}<Undo />{/if}
    </div>
  {/if}
</div>
