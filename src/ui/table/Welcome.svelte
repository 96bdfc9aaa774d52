<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import type { HouseRules as House } from "../../rules/seats/house.ts";
  import type { Playset } from "../../rules/setting/playset.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Notices from "../parts/Notices.svelte";
  import { bring } from "../world/bring.ts";
  import HouseRules from "../settings/HouseRules.svelte";
  import PlaysetChoice from "../world/PlaysetChoice.svelte";
  import type { TableServices } from "../../client/services.ts";
  import Skins from "../settings/Skins.svelte";

  const { host, live, send, t } = getUi();

  interface Props {
    services: TableServices;
    tour: () => void;
    oncancel: (() => void) | undefined;
  }
  const { services, tour, oncancel }: Props = $props();
  let house = $state.raw<House>(live.table.house);
  let chosen = $state.raw<Playset | "loading" | "unread">();
  let page = $state<HTMLElement>();
  let loaded: (() => void) | undefined;

  const command = $derived<Command>({ type: "setHouse", house });
  const explains = ["notNarrator", "chairLocked", "busy"] as const;

  /** The playset goes last, so that it is what Undo takes back. */
  async function begin(): Promise<boolean> {
    const first = !live.table.setting.brought;
    if (chosen === "loading") await new Promise<void>((resolve) => (loaded = resolve));
    const playset = chosen;
    if (typeof playset === "string") {
      host.warn(t("playset.refused"));
      page?.querySelector(".ot-problems")?.scrollIntoView({ block: "nearest" });
      return false;
    }
    // Both commands are in the outbox at once, so a reload loses neither.
    const [begun] = await Promise.all([send(command), playset && bring(host, playset, first)]);
    return begun;
  }

  function onchoose(playset: typeof chosen): void {
    chosen = playset;
    if (playset !== "loading") loaded?.();
  }

  async function beginWithTour(): Promise<void> {
    if (await begin()) tour();
  }
</script>

<section class="ot-page ot-welcome" tabindex="-1" bind:this={page}>
  <Notices />
  <p class="ot-title">{t("welcome.title")}</p>
  <p>{t("welcome.intro")}</p>
  <h2>{t("playset.choose")}</h2>
  <PlaysetChoice {services} blank {onchoose} />
  <HouseRules {house} onchange={(change: Partial<House>) => (house = { ...house, ...change })} />
  {#if typeof chosen !== "object" || !chosen.skin}<Skins />{/if}
  <div class="ot-row ot-even ot-begin">
    <Move label="welcome.begin" main {command} {explains} submit={begin} />
    <Move label="welcome.beginWithTour" {command} {explains} submit={beginWithTour} />
    <Button label="welcome.rehearse" act={() => services.rehearse()} />
    {#if oncancel}<Button label="common.cancel" act={oncancel} />{/if}
  </div>
</section>
