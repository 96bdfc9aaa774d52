<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { live, send } from "../live.svelte.ts";
  import { t } from "../words.ts";
  import Toggle from "./Toggle.svelte";

  const seat = $derived(byId(live.table.seats, live.me));
</script>

{#if seat && !seat.left && live.offers({ type: "rollForMe", on: true })}
  <Toggle
    label={t("table.rollForMe")}
    hint={t("table.rollForMeHint")}
    on={Boolean(seat.rollForMe)}
    onchange={(on: boolean) => send({ type: "rollForMe", on })}
  />
{/if}
