<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { host } from "../host.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "./Button.svelte";

  const { seat }: { seat: string } = $props();
  const data = $derived({ name: nameOf(seat) });
  const away = $derived(byId(live.table.seats, seat)?.away);
</script>

{#if seat !== live.me && seat !== live.view.user}
  {#if !away}<Button
      label="table.markAway"
      {data}
      act={() => send({ type: "markAway", seat }, { as: live.view.user })}
    />{/if}
  {#if away || live.view.gamemaster}<Button label="table.actFor" {data} act={() => host.actFor(seat)} />{/if}
{/if}
