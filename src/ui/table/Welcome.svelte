<script lang="ts">
  import type { HouseRules as House } from "../../rules/table/house.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Notices from "../parts/Notices.svelte";
  import { t } from "../words.ts";
  import HouseRules from "./HouseRules.svelte";

  const { tour, oncancel }: { tour: () => void; oncancel: (() => void) | undefined } = $props();
  let house = $state.raw<House>(live.table.house);

  async function begin(then?: () => void): Promise<void> {
    if (await send({ type: "setHouse", house })) then?.();
  }
</script>

<section class="ot-page ot-welcome" tabindex="-1">
  <Notices />
  <p class="ot-title">{t("welcome.title")}</p>
  <p>{t("welcome.intro")}</p>
  <HouseRules {house} onchange={(change: Partial<House>) => (house = { ...house, ...change })} />
  <div class="ot-row ot-even">
    <Button label="welcome.begin" main act={() => begin()} />
    <Button label="welcome.beginWithTour" act={() => begin(tour)} />
    {#if oncancel}<Button label="common.cancel" act={oncancel} />{/if}
  </div>
</section>
