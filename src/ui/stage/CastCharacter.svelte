<script lang="ts">
  import { seatFace } from "../../client/faces.ts";
  import type { TableServices } from "../../client/services.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import { woundsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Points from "../parts/Points.svelte";
  import Prose from "../parts/Prose.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import Secret from "../prepare/Secret.svelte";
  import Inflict from "../world/Inflict.svelte";
  import CastRow from "./CastRow.svelte";

  const { host, live, nameOf, t } = getUi();
  const { seat, services }: { seat: string; services: TableServices } = $props();
  const { table, players, own } = $derived(live.view);
  const character = $derived(players.get(seat)?.character);
  const face = $derived(seatFace(live.view, seat));
  const bearer = $derived({ id: character?.id ?? seat, name: face.name });
  const taken = $derived(byId(table.seats, seat));
  const print = $derived(
    [
      seat === own ? t("cast.you") : face.name !== nameOf(seat) && nameOf(seat),
      taken?.away && t("table.away"),
      ...woundsOf(table, bearer.id).map(({ name }) => name),
    ].filter(Boolean),
  );
  const sheet = $derived(seat === own ? character?.sheet : undefined);
</script>

<CastRow
  {face}
  print={print.join(" · ")}
  onpick={sheet ? (img: string) => services.changeDrives(sheet, { img }) : undefined}
>
  {#snippet figure()}{#if taken && uses(table, "points")}<Points pool={taken} />{/if}{/snippet}
  <div class="ot-side">
    {#each [["sheet.want", character?.want], ["sheet.bonds", character?.bonds]] as const as [label, text] (label)}
      {#if text}<p class="ot-note"><small>{t(label)}</small> <Prose {text} /></p>{/if}
    {/each}
    {#if character}<Secret about={character.id} name={character.name} invites={seat === own} />{/if}
    {#if uses(table, "traits")}
      <Wounds bearer={bearer.id} />
      <Inflict {bearer} />
    {/if}
    <div class="ot-row">
      {#if character}<Button label="table.sheet" act={() => host.openSheet(character.sheet)} />{/if}
      <Move label="story.takeOut" command={{ type: "setActor", seat, present: false }} />
    </div>
  </div>
</CastRow>
