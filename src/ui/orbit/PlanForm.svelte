<!-- Lets a player say ahead what they would do in this conflict. -->
<script lang="ts">
  import type { Offered } from "../../rules/cast/citing.ts";
  import { citeId } from "../../rules/cast/party.ts";
  import { elementWith } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { asTyped } from "../../rules/core/links.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide } from "../../rules/core/values.ts";
  import { marketFor, sideOf } from "../../rules/orbit/conflict.ts";
  import { lastPlanOf, roundToPlan } from "../../rules/orbit/plans.ts";
  import type { Conflict, Member } from "../../rules/orbit/state.ts";
  import { pointsOf } from "../../rules/seats/circle.ts";
  import type { NameOf } from "../../story/wording/types.ts";
  import { getUi } from "../context.ts";
  import { traitsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Stepper from "../parts/Stepper.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import { bearersOf } from "./wound-plan.ts";

  const { drafts, live, ratingName, send, t } = getUi();

  interface Props {
    conflict: Conflict;
    member: Member;
    inRole: NameOf;
    /** Names the draft that keeps the form open. Its fields' drafts are named after it. */
    form: string;
  }
  const { conflict, member, inRole, form }: Props = $props();
  const kept = $derived(lastPlanOf(live.table, member.id));
  const round = $derived(roundToPlan(conflict, member));
  /** The intention and traits of a plan that has stated them already are not offered again. */
  const unused = $derived(kept?.plan.round === round ? kept : undefined);
  const isOn = (field: string, otherwise = false): boolean =>
    (drafts.get(`${form}.${field}`) ?? String(otherwise)) === "true";
  const turn = (field: string) => (on: boolean) => drafts.set(`${form}.${field}`, String(on));
  const typed = (field: string, otherwise = ""): string =>
    (drafts.get(`${form}.${field}`) ?? asTyped(otherwise)).trim();

  const keyOf = ({ id = "", owner }: Offered): string => citeId(owner.id ?? "", id);
  const reserve = $derived.by(() => {
    const elements = live.table.scene.elements.flatMap((id) => elementWith(live.table, id) ?? []);
    const all = member.narrates
      ? elements.flatMap((element) => traitsOf(live.view, element))
      : (live.view.players.get(member.id)?.character?.traits ?? []);
    return all.filter((trait) => !byId(member.cites, trait.id) && !byId(member.cites, keyOf(trait)));
  });
  const isPlanned = (trait: Offered): boolean =>
    isOn(
      keyOf(trait),
      unused?.plan.traits.some((each) => keyOf(each) === keyOf(trait)),
    );
  const traits = $derived(reserve.filter(isPlanned));

  const { allowance, min, affordable, cost } = $derived.by(() => {
    const more = traits.map(({ id = "", name, rating, weakness }) => ({ id, name, rating, hinders: weakness }));
    return marketFor(live.table, conflict, { ...member, cites: [...member.cites, ...more] });
  });
  const bids = $derived(!conflict.sealed && isOn("bids", !kept || Boolean(kept.plan.bid)));
  const start = $derived(Math.max(min, Math.min(kept?.plan.bid?.force ?? allowance, affordable)));
  const force = $derived(drafts.number(`${form}.force`, start));
  const isInRange = $derived(force >= min && force <= affordable);

  const presses = $derived(isOn("presses", kept?.plan.presses));
  const wound = $derived(presses ? typed("wound", kept?.name) : "");
  const bearers = $derived(bearersOf(live.view, sideOf(conflict, otherSide(member.side)).slice(0, 1), inRole));
  const bearer = $derived(byId(bearers, drafts.get(`${form}.bearer`) ?? kept?.plan.bearer?.id) ?? bearers[0]);

  const command = $derived<Command>({
    type: "plan",
    intention: typed("intention", unused?.text),
    traits,
    ...(bids && isInRange && { bid: { force, points: cost(force) } }),
    soak: drafts.number(`${form}.soak`, kept?.plan.soak ?? 0),
    givesIn: isOn("givesIn", kept?.plan.givesIn),
    presses,
    wound,
    ...(wound && bearer?.element && { bearer: bearer.element }),
  });

  const keep = (): Promise<void> =>
    drafts.sendForm(
      drafts.names().filter((name) => name.startsWith(form) && (presses || name !== `${form}.wound`)),
      () => send(command),
    );
</script>

<div class="ot-stack ot-plan" role="group" aria-label={t("ahead.title")}>
  <!-- A phone shows a card from its end, where the form would open with its first questions out of sight. -->
  <small {@attach (top: HTMLElement) => top.scrollIntoView({ block: "nearest" })}>
    <b>{t("ahead.title")}.</b>
    {t("ahead.hint")}
  </small>
  <div class="ot-stack">
    <Field
      name="{form}.intention"
      value={unused?.text}
      label={t(member.intention ? "ahead.newIntention" : "conflict.intention", { round })}
      readers="me"
      stays
    />
    {#each reserve as trait (keyOf(trait))}
      <Toggle
        label={t("ahead.cite", { trait: trait.name, rating: ratingName(trait.rating, "orbit"), round })}
        on={isPlanned(trait)}
        onchange={turn(keyOf(trait))}
      />
    {/each}
    {#if conflict.sealed}<small>{t("ahead.sealed")}</small>
    {:else}<Toggle label={t("ahead.bids")} on={bids} onchange={turn("bids")} />{/if}
    {#if bids}
      <div class="ot-row">
        <Stepper name="{form}.force" label={t("conflict.force")} {start} {min} max={affordable} />
        <b>
          {isInRange ? t("conflict.cost", { count: cost(force) }) : t("refusal.forceRange", { min, max: affordable })}
        </b>
      </div>
    {/if}
  </div>
  <div class="ot-stack">
    <Toggle label={t("ahead.presses")} on={presses} onchange={turn("presses")} />
    {#if presses}
      <Field name="{form}.wound" value={kept?.name} label={t("conflict.forceWound")} readers="me" stays />
      {#if wound && bearers.length > 1}
        <Choice
          label={t("conflict.bearer")}
          options={bearers.map(({ id, label }) => [id, label] as const)}
          value={bearer?.id}
          onchange={(id: string) => drafts.set(`${form}.bearer`, id)}
        />
      {/if}
    {/if}
    <Stepper
      name="{form}.soak"
      label={t("ahead.soak")}
      start={kept?.plan.soak ?? 0}
      min={0}
      max={pointsOf(live.table, member.id)}
    />
    <Toggle label={t("ahead.givesIn")} on={isOn("givesIn", kept?.plan.givesIn)} onchange={turn("givesIn")} />
  </div>
</div>
<div class="ot-row ot-even">
  {#if !bids || isInRange}<Move label="ahead.keep" main {command} submit={keep} explains={["alreadyDone"]} />{/if}
  <Button label="common.close" act={() => drafts.set(form)} />
</div>
