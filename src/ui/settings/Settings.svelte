<script lang="ts">
  import { getUi } from "../context.ts";
  import Album from "./Album.svelte";
  import Backups from "./Backups.svelte";
  import Check from "./Check.svelte";
  import HouseRules from "./HouseRules.svelte";
  import type { TableServices } from "../../client/services.ts";
  import Skins from "./Skins.svelte";
  import TurnNotices from "./TurnNotices.svelte";

  const { live } = getUi();
  const { services }: { services: TableServices } = $props();
</script>

<Skins />
<HouseRules />
{#await services.turnSettings() then settings}<TurnNotices {settings} />{/await}
<Album {services} />
<Backups {services} />
{#if live.view.gamemaster}<Check {services} />{/if}
