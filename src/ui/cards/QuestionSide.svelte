<script lang="ts">
  import type { Side } from "../../rules/core/values.ts";
  import { countOdd, markOdd } from "../../rules/fortune/odds.ts";
  import { chanceToNarrate, narratorOf, poolOf, poolsAreFixed, questionStage } from "../../rules/fortune/question.ts";
  import type { Contender, Question } from "../../rules/fortune/state.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Die from "../parts/Die.svelte";
  import Field from "../parts/Field.svelte";
  import Who from "../parts/Who.svelte";
  import { percent, standingOf, t } from "../words.ts";
  import Parties from "./Parties.svelte";

  const { question, side }: { question: Question; side: Side } = $props();
  const open = $derived(!poolsAreFixed(question));
  const opposing = $derived(countOdd(narratorOf(question)?.faces ?? []));

  function standing(party: Contender): string {
    if (party.narrates ? questionStage(question) === "karma" : !party.called) return "";
    const dice = t("dice.count", { count: poolOf(question, party) });
    return party.narrates || !open ? dice : `${dice} · ${percent(chanceToNarrate(question, party.id))}`;
  }
</script>

<Parties
  parties={question.parties}
  {side}
  won={question.parties.some((party) => party.side === side && party.id === question.teller)}
  join={open && { type: "takeSide", side }}
  {open}
>
  {#snippet row(party: Contender)}
    {const mine = $derived(party.id === live.me)}
    {const explains = $derived(mine && party.called && !party.faces)}
    <Who seat={party.id}><small class="ot-standing">{standing(party)}</small></Who>
    <div class="ot-row">
      {#each party.cites as cite (cite.id)}
        {const data = $derived({ name: cite.name })}
        <Chip trait={cite} ruleset="fortune" as={standingOf(cite, true)}>
          {#if open && mine && !cite.marked && (!cite.wound || party.narrates)}
            <Button icon="×" label="card.uncite" {data} act={{ type: "unrelate", cite: cite.id }} />
          {:else if open && live.narrates}
            <Button
              icon={cite.marked ? "↺" : "−"}
              label={cite.marked ? "question.unstrike" : "question.strike"}
              {data}
              act={{ type: "strike", seat: party.id, cite: cite.id, struck: !cite.marked }}
            />
          {/if}
        </Chip>
        {#if explains && !cite.wound && !cite.marked}
          <Field
            name="{question.id}.{cite.id}.why"
            label={t("question.why", data)}
            value={cite.why ?? ""}
            inPlace
            onsubmit={(why: string) => send({ type: "explain", cite: cite.id, why })}
          />
        {:else if cite.why}<q class="ot-wide">{cite.why}</q>{/if}
      {/each}
    </div>
    {#if party.faces}
      <div class="ot-row">
        {#each markOdd(party.faces, party.narrates ? 0 : opposing) as die, i (i)}<Die {...die} />{/each}
      </div>
    {/if}
  {/snippet}
</Parties>
