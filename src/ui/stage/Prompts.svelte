<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import { lazy } from "../../client/lazy.ts";
  import type { ReadyMade } from "../../client/sheets/types.ts";
  import type { SettingServices } from "../../client/services.ts";

  const { host, live, send, t } = getUi();
  const { services, choose, tour }: { services: SettingServices; choose: () => void; tour: () => void } = $props();
  const { table, players, own, gamemaster } = $derived(live.view);
  const seat = $derived(byId(seated(table), own));
  const character = $derived(players.get(own)?.character);
  const isReady = $derived(
    (table.house.rotation === "fixed" && own === table.narrator) ||
      (uses(table, "traits") && character?.traits.length) ||
      (uses(table, "options") && character?.options.some(Boolean)),
  );
  let taking = false;

  /** A player who takes a character means to play, so this also seats them. */
  async function take({ id }: ReadyMade): Promise<void> {
    if (taking) return;
    taking = true;
    await Promise.all([services.takeReadyMade(id), seat ?? send({ type: "sit" }, { as: own })]).finally(
      () => (taking = false),
    );
  }
</script>

<!-- These are the steps that this player has yet to take before they can play. -->
{#if !seat}
  <div class="ot-notice">
    <span>{t(gamemaster ? "welcome.host" : "welcome.newcomer")}</span>
    <Move label="table.sit" main={!gamemaster && !table.setting.characters.length} command={{ type: "sit" }} as={own} />
    <Button label="welcome.showMe" act={tour} />
  </div>
{:else if seat.away}
  <div class="ot-notice">
    <span>{t("table.youAreAway")}</span>
    <Move label="table.back" main command={{ type: "sit" }} as={own} />
  </div>
{/if}
{#if !isReady && character}
  <div class="ot-notice">
    <span>{t("welcome.blank")}</span>
    <Button
      label="welcome.fillIn"
      main={Boolean(seat) && !table.setting.characters.length}
      act={() => host.openSheet(character.sheet)}
    />
  </div>
  {#if table.setting.characters.length}
    {#await lazy(import("../sheets/Gallery.svelte")) then { default: Gallery }}
      <div class="ot-side ot-casting"><Gallery load={() => services.readyMade()} onpick={take} /></div>
    {/await}
  {/if}
{:else if !isReady && !gamemaster}
  <p class="ot-notice">{t("welcome.noCharacter")}</p>
{/if}
{#if !table.welcomed && !isBusy(table) && live.offers({ type: "setHouse", house: {} })}
  <div class="ot-notice">
    <span>{t("welcome.unchosen")}</span>
    <Button label="welcome.choose" act={choose} />
  </div>
{/if}
