<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import type { HouseRules as House } from "../../rules/table/house.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Notices from "../parts/Notices.svelte";
  import { t } from "../words.ts";
  import HouseRules from "./HouseRules.svelte";
  import Skins from "./Skins.svelte";

  const { tour, oncancel }: { tour: () => void; oncancel: (() => void) | undefined } = $props();
  let house = $state.raw<House>(live.table.house);

  const command = $derived<Command>({ type: "setHouse", house });
  const explains = ["notNarrator", "chairLocked", "busy"] as const;

  async function beginWithTour(): Promise<void> {
    if (await send(command)) tour();
  }
</script>

<section class="ot-page ot-welcome" tabindex="-1">
  <Notices />
  <p class="ot-title">{t("welcome.title")}</p>
  <p>{t("welcome.intro")}</p>
  <HouseRules {house} onchange={(change: Partial<House>) => (house = { ...house, ...change })} />
  <Skins />
  <div class="ot-row ot-even">
    <Move label="welcome.begin" main {command} {explains} />
    <Move label="welcome.beginWithTour" {command} {explains} submit={beginWithTour} />
    {#if oncancel}<Button label="common.cancel" act={oncancel} />{/if}
  </div>
</section>
