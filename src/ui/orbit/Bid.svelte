<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { leadInForce, leadOf, marketFor } from "../../rules/orbit/conflict.ts";
  import type { Conflict, Member } from "../../rules/orbit/state.ts";
  import { draftNumber } from "../drafts.svelte.ts";
  import { live } from "../live.svelte.ts";
  import Move from "../parts/Move.svelte";
  import Stepper from "../parts/Stepper.svelte";
  import { percent, t } from "../words.ts";

  const { conflict, member }: { conflict: Conflict; member: Member } = $props();
  const { allowance, min, max, affordable, cost, odds } = $derived(marketFor(live.table, conflict, member));
  const name = $derived(`${conflict.id}.${conflict.round}.${member.id}.force`);
  const start = $derived(Math.min(allowance, affordable));
  const force = $derived(draftNumber(name, start));
  const valid = $derived(force >= min && force <= affordable);
  const last = $derived(conflict.members.every((m) => m.bid ?? m === member));
  const rolls = $derived(last && !conflict.sealed && leadOf(conflict, member.side) === member.id);

  const command = $derived<Command>({
    type: "bid",
    force,
    ...(valid && { cost: cost(force) }),
    ...(rolls && { roll: true, lead: leadInForce(conflict, member.side) }),
    // The client makes the real one.
    ...(conflict.sealed && { salt: "" }),
  });
</script>

<div class="ot-row ot-spread">
  <Stepper {name} label={t("conflict.force")} {start} {min} max={affordable} />
  <small>{t("conflict.allowance", { allowance })}</small>
</div>
{#if valid}
  <p class="ot-odds" style:--chance={odds(force)}>
    <b>{t(last ? "conflict.chance" : "conflict.chanceSoFar", { chance: percent(odds(force)) })}</b>
    {t("conflict.cost", { count: cost(force) })}
  </p>
  <small>
    {force < affordable
      ? t("conflict.oneMore", { count: cost(force + 1) - cost(force), chance: percent(odds(force + 1)) })
      : t(force < max ? "conflict.noMorePoints" : "conflict.citeMore")}
  </small>
{:else}
  <small>{t("refusal.forceRange", { min, max: affordable })}</small>
{/if}
<Move label={conflict.sealed ? "conflict.seal" : rolls ? "conflict.bidAndRoll" : "conflict.bid"} main {command} />
