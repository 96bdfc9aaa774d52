<script lang="ts">
  import { plays, seated } from "../../rules/table/circle.ts";
  import { uses } from "../../rules/table/house.ts";
  import { sessionOrder } from "../../rules/table/rotation.ts";
  import { comingSession } from "../../rules/table/sessions.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import { t } from "../words.ts";
  import type { Desk, SessionStory } from "./desk.ts";
  import Recap from "./Recap.svelte";

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { table, players, user } = $derived(live.view);
  const { house, wounds } = $derived(table);
  const number = $derived(comingSession(table));
  let lastTime = $state.raw<SessionStory>();
  const ticked = $state<Record<string, boolean | undefined>>({});
  let topUp = $state<boolean>();
  const here = $derived(
    seated(table)
      .map(({ id }) => id)
      .filter((id) => id === user || (ticked[id] ?? players.get(id)?.online)),
  );
  const wounded = $derived(new Map(wounds.map(({ bearer }) => [bearer.id, bearer.name])));
  const narrator = $derived.by(() => {
    if (house.rotation === "fixed") return table.narrator;
    const tonight = { ...table, seats: table.seats.map((seat) => ({ ...seat, away: !here.includes(seat.id) })) };
    return house.rotation === "session" && table.order.length ? sessionOrder(tonight)[0] : undefined;
  });

  $effect(() => {
    if (number > 1) void desk.story(number - 1).then((story) => (lastTime = story));
  });

  async function start(): Promise<void> {
    if (await send({ type: "startSession", here, topUp })) onclose();
  }
</script>

<p class="ot-title">{t("table.session", { number })}</p>
<h2>{t("session.whoIsHere")}</h2>
<div class="ot-row">
  {#each seated(table) as { id } (id)}
    <Toggle label={nameOf(id)} on={here.includes(id)} onchange={(on: boolean) => (ticked[id] = on)} />
  {/each}
</div>
<p>{narrator ? t("event.chairMoved", { name: nameOf(narrator) }) : t(`session.${house.rotation}Narrator`)}</p>
{#if plays(table, "orbit") && (house.rotation !== "fixed" || live.presides)}
  <Toggle
    label={t("house.topUp")}
    hint={t("house.topUpHint")}
    on={topUp ?? house.topUp}
    onchange={(on: boolean) => (topUp = on)}
  />
{/if}
<div class="ot-row ot-even">
  <Button label="session.start" data={{ number }} main act={start} />
  <Button label="common.cancel" act={onclose} />
</div>
{#if wounded.size && uses(table, "traits")}
  <h2>{t("session.openWounds")}</h2>
  {#each wounded as [id, name] (id)}
    <div class="ot-row">
      <b>{name}</b>
      {#each wounds.filter(({ bearer }) => bearer.id === id) as wound (wound.id)}
        <Chip trait={wound} as="wound">
          {#if live.presides}
            <Button icon="✚" label="story.heal" data={{ name: wound.name }} act={{ type: "heal", wound: wound.id }} />
          {/if}
        </Chip>
      {/each}
    </div>
  {/each}
{/if}
{#if lastTime?.recap.length}
  <h2>{t("session.lastTime")}</h2>
  <Recap story={lastTime} />
{/if}
