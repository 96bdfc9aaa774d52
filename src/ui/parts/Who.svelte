<script lang="ts">
  import type { Snippet } from "svelte";
  import { byId } from "../../rules/core/lists.ts";
  import { live, nameOf } from "../live.svelte.ts";
  import { t } from "../words.ts";

  const { seat, children }: { seat: string; children?: Snippet } = $props();
  const player = $derived(live.view.players.get(seat));
  const role = $derived(seat === live.table.narrator ? t("table.narrator") : player?.character?.name);
</script>

<div class="ot-who">
  <img class="ot-portrait" src={player?.img} alt="" />
  <span>
    <b>{nameOf(seat)}</b>
    <small>{byId(live.table.seats, seat)?.away ? t("table.away") : role === nameOf(seat) ? "" : role}</small>
  </span>
  {@render children?.()}
</div>
