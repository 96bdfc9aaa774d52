<script lang="ts">
  import { byId } from "../../rules/lists.ts";
  import { seated } from "../../rules/table/circle.ts";
  import { LIMITS } from "../../rules/values.ts";
  import { draftNumber, drafts, sendOnce, setDraft } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Points from "../parts/Points.svelte";
  import Stepper from "../parts/Stepper.svelte";
  import { say, signed, t } from "../words.ts";
  import type { SessionStory } from "./desk.ts";

  const { story }: { story: SessionStory } = $props();
  const seats = $derived(seated(live.table));
  const seat = $derived(byId(seats, drafts["correct.seat"]) ?? seats[0]);
  const POOLS = ["story", "bonus"] as const;

  async function correct(): Promise<void> {
    const order = {
      type: "correct",
      seat: seat?.id ?? "",
      story: draftNumber("correct.story", 0),
      bonus: draftNumber("correct.bonus", 0),
      reason: drafts["correct.reason"] ?? "",
    } as const;
    if (await sendOnce("correct", (id) => send(order, { id })))
      for (const part of [...POOLS, "reason"]) setDraft(`correct.${part}`);
  }
</script>

{#if live.presides && seat}
  <details>
    <summary>{t("ledger.correct")}</summary>
    <div class="ot-row">
      <Choice
        label={t("ledger.seat")}
        options={seats.map(({ id }) => [id, nameOf(id)] as const)}
        value={seat.id}
        onchange={(id) => setDraft("correct.seat", id)}
      />
      {#each POOLS as pool (pool)}<Stepper
          name="correct.{pool}"
          label={t(`field.${pool}`)}
          start={0}
          min={-seat[pool]}
          max={LIMITS.points}
        />{/each}
    </div>
    <Field name="correct.reason" label={t("field.reason")} />
    <Button label="ledger.apply" act={correct} />
  </details>
{/if}
<table>
  <thead>
    <tr>
      {#each ["seat", "cause", "change", "balance"] as column (column)}<th>{t(`ledger.${column}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each story.ledger.toReversed() as { name, cause, change, balance }, i (story.ledger.length - i)}
      <tr>
        <td><b>{name}</b></td>
        <td>{cause.map(say).join(" ")}</td>
        <td>
          {change.story ? signed(change.story) : ""}
          {#if change.bonus}<small>{t("ledger.bonus", { amount: signed(change.bonus) })}</small>{/if}
        </td>
        <td><Points pool={balance} /></td>
      </tr>
    {/each}
    {#each story.pools.filter(({ opening }) => opening.story + opening.bonus) as { seat: id, name, opening } (id)}
      <tr><td><b>{name}</b></td><td>{t("ledger.opening")}</td><td></td><td><Points pool={opening} /></td></tr>
    {/each}
  </tbody>
</table>
