<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { seated } from "../../rules/table/circle.ts";
  import { uses } from "../../rules/table/house.ts";
  import { host } from "../host.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import { t } from "../words.ts";

  const { choose, tour }: { choose: () => void; tour: () => void } = $props();
  const { table, players, user, gamemaster } = $derived(live.view);
  const seat = $derived(byId(seated(table), user));
  const character = $derived(players.get(user)?.character);
  const isReady = $derived(
    (table.house.rotation === "fixed" && user === table.narrator) ||
      (uses(table, "traits") && character?.traits.length) ||
      (uses(table, "options") && character?.options.some(Boolean)),
  );
</script>

<!-- What stands between this player and the game. -->
{#if !seat}
  <div class="ot-notice">
    <span>{t(gamemaster ? "welcome.host" : "welcome.newcomer")}</span>
    <Move label="table.sit" main={!gamemaster} command={{ type: "sit" }} as={user} />
    <Button label="welcome.showMe" act={tour} />
  </div>
{:else if seat.away}
  <div class="ot-notice">
    <span>{t("table.youAreAway")}</span>
    <Move label="table.back" main command={{ type: "sit" }} as={user} />
  </div>
{/if}
{#if !isReady && character}
  <div class="ot-notice">
    <span>{t("welcome.blank")}</span>
    <Button label="welcome.fillIn" main={Boolean(seat)} act={() => host.openSheet(character.id)} />
  </div>
{:else if !isReady && !gamemaster}
  <p class="ot-notice">{t("welcome.noCharacter")}</p>
{/if}
{#if !table.welcomed && !isBusy(table) && live.offers({ type: "setHouse", house: {} })}
  <div class="ot-notice">
    <span>{t("welcome.unchosen")}</span>
    <Button label="welcome.choose" act={choose} />
  </div>
{/if}
