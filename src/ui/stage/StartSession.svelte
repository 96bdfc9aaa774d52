<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { sessionOrder } from "../../rules/seats/rotation.ts";
  import { comingSession } from "../../rules/seats/sessions.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import Wounds from "../parts/Wounds.svelte";

  const { live, nameOf, send, t } = getUi();
  const { onclose }: { onclose: () => void } = $props();
  const { table, players, own } = $derived(live.view);
  const { house, wounds } = $derived(table);
  const number = $derived(comingSession(table));
  const ticked = $state<Record<string, boolean | undefined>>({});
  let topUp = $state<boolean>();
  const here = $derived(
    seated(table)
      .map(({ id }) => id)
      .filter((id) => id === own || (ticked[id] ?? players.get(id)?.online)),
  );
  const wounded = $derived(new Map(wounds.map(({ bearer }) => [bearer.id, bearer.name])));
  const narrator = $derived.by(() => {
    if (house.rotation === "fixed") return table.narrator;
    const tonight = { ...table, seats: table.seats.map((seat) => ({ ...seat, away: !here.includes(seat.id) })) };
    return house.rotation === "session" && table.order.length ? sessionOrder(tonight)[0] : undefined;
  });

  async function start(command: Command): Promise<void> {
    if (await send(command)) onclose();
  }
</script>

<div class="ot-side ot-starting">
  <p class="ot-title">{t("table.session", { number })}</p>
  <h2>{t("session.whoIsHere")}</h2>
  <div class="ot-row">
    {#each seated(table) as { id } (id)}
      <Toggle label={nameOf(id)} on={here.includes(id)} onchange={(on: boolean) => (ticked[id] = on)} />
    {/each}
  </div>
  <p>{narrator ? t("event.chairMoved", { name: nameOf(narrator) }) : t(`session.${house.rotation}Narrator`)}</p>
  {#if uses(table, "points") && live.offers({ type: "startSession", here, topUp: !house.topUp })}
    <Toggle
      label={t("house.topUp")}
      hint={t("house.topUpHint")}
      on={topUp ?? house.topUp}
      onchange={(on: boolean) => (topUp = on)}
    />
  {/if}
  <div class="ot-row ot-even">
    <Move
      label="session.start"
      data={{ number }}
      main
      command={{ type: "startSession", here, topUp }}
      explains={["notNarrator", "chairLocked", "gamemasterHere"]}
      submit={start}
    />
    <Button label="common.cancel" act={onclose} />
  </div>
  {#if wounded.size && uses(table, "traits")}
    <h2>{t("session.openWounds")}</h2>
    {#each wounded as [id, name] (id)}
      <Wounds bearer={id} citable={false}><b>{name}</b></Wounds>
    {/each}
  {/if}
  {#if table.summary}<h2>{t("recap.soFar")}</h2>
    <p class="ot-description"><Prose text={table.summary} /></p>{/if}
</div>
