<script lang="ts">
  import { plays, seated } from "../../rules/table/circle.ts";
  import { sessionOrder } from "../../rules/table/rotation.ts";
  import { comingSession } from "../../rules/table/sessions.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { t } from "../words.ts";
  import type { Desk, SessionStory } from "./desk.ts";
  import Recap from "./Recap.svelte";

  const { desk, oncancel }: { desk: Desk; oncancel: () => void } = $props();
  const { table, players } = $derived(live.view);
  const number = $derived(comingSession(table));
  const ticked = $state<Record<string, boolean | undefined>>({});
  const here = $derived(
    seated(table)
      .map(({ id }) => id)
      .filter((id) => ticked[id] ?? players.get(id)?.online),
  );
  const wounded = $derived(new Map(table.wounds.map(({ bearer }) => [bearer.id, bearer.name])));
  const narrator = $derived.by(() => {
    if (table.house.rotation === "fixed") return table.narrator;
    const tonight = { ...table, seats: table.seats.map((seat) => ({ ...seat, away: !here.includes(seat.id) })) };
    return table.house.rotation === "session" && table.order.length ? sessionOrder(tonight)[0] : undefined;
  });
  let lastTime = $state.raw<SessionStory>();

  $effect(() => {
    if (number > 1) void desk.story(number - 1).then((story) => (lastTime = story));
  });
</script>

<p class="ot-title">{t("table.session", { number })}</p>
<h2>{t("session.whoIsHere")}</h2>
<div class="ot-row">
  {#each seated(table) as { id } (id)}<Toggle
      label={nameOf(id)}
      on={here.includes(id)}
      onchange={(on) => (ticked[id] = on)}
    />{/each}
</div>
<p>{narrator ? t("event.chairMoved", { name: nameOf(narrator) }) : t(`session.${table.house.rotation}Narrator`)}</p>
{#if plays(table, "orbit")}
  <Toggle
    label={t("house.topUp")}
    hint={t("house.topUpHint")}
    on={table.house.topUp}
    onchange={(topUp) => send({ type: "setHouse", house: { topUp } })}
  />
{/if}
<div class="ot-row ot-even">
  <Button label="session.start" data={{ number }} main act={{ type: "startSession", here }} />
  <Button label="common.cancel" act={oncancel} />
</div>
{#if wounded.size}<h2>{t("session.openWounds")}</h2>{/if}
{#each wounded as [bearer, name] (bearer)}<div class="ot-row"><b>{name}</b><Wounds {bearer} /></div>{/each}
{#if lastTime?.recap.length}
  <h2>{t("session.lastTime")}</h2>
  <Recap story={lastTime} />
{/if}
