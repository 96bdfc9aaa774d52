<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { leadInForce, leadOf, marketFor, outlookFor } from "../../rules/orbit/conflict.ts";
  import type { Conflict, Member } from "../../rules/orbit/state.ts";
  import { draftNumber, setDraft } from "../drafts.svelte.ts";
  import { live, send } from "../live.svelte.ts";
  import Move from "../parts/Move.svelte";
  import Stepper from "../parts/Stepper.svelte";
  import { percent, t } from "../words.ts";

  const { conflict, member }: { conflict: Conflict; member: Member } = $props();
  const { allowance, min, max, affordable, cost } = $derived(marketFor(live.table, conflict, member));
  const name = $derived(`${conflict.id}.${conflict.round}.${member.id}.force`);
  const start = $derived(Math.min(allowance, affordable));
  const force = $derived(draftNumber(name, start));
  const valid = $derived(force >= min && force <= affordable);
  const last = $derived(conflict.members.every((m) => m.bid ?? m === member));
  const rolls = $derived(last && !conflict.sealed && leadOf(conflict, member.side) === member.id);
  const outlook = (bought: number): ReturnType<typeof outlookFor> => outlookFor(live.table, conflict, member, bought);

  const command = $derived<Command>({
    type: "bid",
    force,
    ...(valid && { cost: cost(force) }),
    ...(last && { lead: leadInForce(conflict, member.side) }),
    ...(rolls && { roll: true }),
    // The client makes the real one.
    ...(conflict.sealed && { salt: "" }),
  });

  /** A bid that is reopened has new prices, and starts afresh. */
  async function bid(): Promise<void> {
    const dialled = name;
    if (await send(command)) setDraft(dialled);
  }
</script>

<div class="ot-row ot-spread">
  <Stepper {name} label={t("conflict.force")} {start} {min} max={affordable} />
  <small>{t("conflict.allowance", { allowance })}</small>
</div>
{#if valid}
  {const { chance, against } = $derived(outlook(force))}
  <p class="ot-odds" style:--chance={chance}>
    <b>{t(last ? "conflict.chance" : "conflict.chanceAgainst", { chance: percent(chance), force: against })}</b>
    {t("conflict.cost", { count: cost(force) })}
  </p>
  {#if !last}<small>{t("conflict.supposing")}</small>{/if}
  <small>
    {force < affordable
      ? t("conflict.oneMore", { count: cost(force + 1) - cost(force), chance: percent(outlook(force + 1).chance) })
      : t(force < max ? "conflict.noMorePoints" : "conflict.citeMore")}
  </small>
{:else}
  <small>{t("refusal.forceRange", { min, max: affordable })}</small>
{/if}
<Move
  label={conflict.sealed ? "conflict.seal" : rolls ? "conflict.bidAndRoll" : "conflict.bid"}
  main
  {command}
  submit={bid}
/>
