<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES, type Side } from "../../rules/core/values.ts";
  import {
    chanceToNarrate,
    karmaScore,
    karmaVerdict,
    poolOf,
    poolsAreFixed,
    poolsOf,
    QUESTION_STAGES,
    questionStage,
    questionWaitsFor,
  } from "../../rules/fortune/question.ts";
  import type { Question } from "../../rules/fortune/state.ts";
  import { plays } from "../../rules/table/circle.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import { listOf, percent, t } from "../words.ts";
  import Frame from "./Frame.svelte";
  import QuestionSide from "./QuestionSide.svelte";
  import RollOff from "./RollOff.svelte";
  import Tray from "./Tray.svelte";

  const { question }: { question: Question } = $props();
  const stage = $derived(questionStage(question));
  const party = $derived(byId(question.parties, live.me));
  const open = $derived(!poolsAreFixed(question));
  const verdict = $derived(karmaVerdict(question));
  const myMove = $derived(questionWaitsFor(question).includes(live.me));
  const karmaStands = $derived(!question.teller || byId(question.parties, question.teller)?.narrates);
  /** Karma leaves the narrator one outcome, unless it is tied; a player who narrates has both. */
  const outcomes = $derived(
    karmaStands && verdict !== null ? [verdict] : party?.side && !party.narrates ? SIDES.toReversed() : SIDES,
  );
  const actors = $derived(question.parties.filter(({ narrates }) => !narrates).map(({ id }) => nameOf(id)));
  const telling = $derived(`${question.id}.narration`);

  const narrate = (prevails: Side | undefined): Promise<boolean> =>
    send({ type: "narrate", text: drafts[telling] ?? "", prevails });

  async function call(): Promise<void> {
    if (!(await send({ type: "callFortune" })) && !live.table.question && !live.table.conflict)
      host.warn(t("question.tooLate"));
  }
</script>

<Frame id={question.id} stages={QUESTION_STAGES} {stage}>
  {#if party && open}
    <div class={["ot-stack", !question.attempt && "ot-lead-in"]}>
      <Field
        name="{question.id}.attempt"
        label={t("question.attempt")}
        value={question.attempt}
        inPlace
        onsubmit={(attempt: string) => send({ type: "restate", attempt })}
      />
    </div>
  {:else if question.attempt}<q>{question.attempt}</q>{/if}

  <p class="ot-verdict">
    {question.teller
      ? t("event.tellerChosen", { name: nameOf(question.teller) })
      : t(`question.karma${verdict ?? "Tie"}`)}
    <small>
      {#if question.teller}{t(karmaStands ? `question.karma${verdict ?? "Tie"}` : "question.tellerDecides")}{/if}
      {#if karmaStands}{t("question.scores", { a: karmaScore(question, 0), b: karmaScore(question, 1) })}{/if}
    </small>
  </p>

  <RollOff rolls={question.rollOff} />
  {#each SIDES as side (side)}<QuestionSide {question} {side} />{/each}

  {#snippet controls()}
    {#if party}
      {#if open}<Tray used={party.cites} ruleset="fortune" />{/if}
      {#if !party.narrates && (party.called ? !party.faces : open)}
        {const chance = $derived(chanceToNarrate(question, party.id))}
        {#if open}<p class="ot-odds" style:--chance={chance}>
            <b>{t("question.chance", { chance: percent(chance) })}</b>
          </p>{/if}
        {#if !party.called}<Button label="question.call" main={stage === "karma"} act={call} />{/if}
      {/if}
      {#if myMove && stage === "fortune"}
        <Button
          label="question.roll"
          data={{ count: poolOf(question, party) }}
          main
          act={{ type: "rollFortune", pools: poolsOf(question) }}
        />
      {:else if myMove}
        <Field name={telling} label={t("question.narration")} />
        <div class="ot-row ot-even">
          {#each outcomes as side, i (side)}<Button
              label="question.narrate{side}"
              main={!i}
              act={() => narrate(side)}
            />{/each}
        </div>
      {/if}
      {#if stage === "karma" && actors.length}<small>{t("question.mayCall", { names: listOf(actors) })}</small>
      {:else if stage === "fortune" && open}<small>{t("question.fixes")}</small>{/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if party && open}
      {#if !party.narrates}
        <Button label="card.switchSide" act={{ type: "takeSide", side: otherSide(party.side) }} />
        <Button label="card.stepBack" act={{ type: "stepBack" }} />
      {/if}
      {#if plays(live.table, "orbit")}<Button label="question.raise" act={{ type: "raise" }} />{/if}
    {/if}
    {#if (party && open) || live.presides}<Button label="question.drop" act={{ type: "dropQuestion" }} />{/if}
  {/snippet}
</Frame>
