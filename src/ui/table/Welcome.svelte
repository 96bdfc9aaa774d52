<script lang="ts">
  import type { HouseRules as House } from "../../rules/table/state.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { t } from "../words.ts";
  import type { Desk } from "./desk.ts";
  import HouseRules from "./HouseRules.svelte";

  const { desk }: { desk: Desk } = $props();
  let house = $state.raw<House>(live.table.house);

  async function begin(tour: boolean): Promise<void> {
    if ((await send({ type: "setHouse", house })) && tour) desk.startTour();
  }
</script>

<section class="ot-page ot-welcome">
  <p class="ot-title">{t("welcome.title")}</p>
  <p>{t("welcome.intro")}</p>
  <HouseRules {house} onchange={(change) => (house = { ...house, ...change })} />
  <div class="ot-row ot-even">
    <Button label="welcome.begin" main act={() => begin(false)} />
    <Button label="welcome.beginWithTour" act={() => begin(true)} />
  </div>
</section>
