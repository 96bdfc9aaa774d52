<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES } from "../../rules/core/values.ts";
  import {
    chanceToNarrate,
    karmaScore,
    karmaVerdict,
    poolOf,
    poolsAreFixed,
    poolsOf,
    questionStage,
  } from "../../rules/fortune/question.ts";
  import type { Question } from "../../rules/fortune/state.ts";
  import Frame from "../cards/Frame.svelte";
  import RollOff from "../cards/RollOff.svelte";
  import Tray from "../cards/Tray.svelte";
  import { ANY_TEXT } from "../controls.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import { listOf, percent, t } from "../words.ts";
  import QuestionSide from "./QuestionSide.svelte";

  const { procedure: question }: { procedure: Question } = $props();
  const stage = $derived(questionStage(question));
  const party = $derived(byId(question.parties, live.me));
  const open = $derived(!poolsAreFixed(question));
  const verdict = $derived(karmaVerdict(question));
  const karmaStands = $derived(!question.teller || byId(question.parties, question.teller)?.narrates);
  const outcomes = $derived(
    (party?.side && !party.narrates ? SIDES.toReversed() : SIDES).filter((prevails) =>
      live.offers({ type: "narrate", prevails }),
    ),
  );
  const actors = $derived(question.parties.filter(({ narrates }) => !narrates).map(({ id }) => nameOf(id)));
  const narration = $derived(`${question.id}.narration`);
  const attempt = $derived(`${question.id}.attempt`);
  const restates = $derived(live.offers({ type: "restate", attempt: ANY_TEXT }));

  /** The attempt as it reads on this screen, where the click itself may have just sent a rewording. */
  function narrate(command: Command & { type: "narrate" }): Promise<boolean> {
    return send({ ...command, attempt: (restates ? drafts[attempt] : undefined) ?? question.attempt });
  }

  async function call(command: Command): Promise<void> {
    if (!(await send(command)) && !live.table.question && !live.table.conflict) host.warn(t("question.tooLate"));
  }
</script>

<Frame id={question.id}>
  {#if restates}
    <div class={["ot-stack", !question.attempt && "ot-lead-in"]}>
      <Field
        name={attempt}
        label={t("question.attempt")}
        value={question.attempt}
        inPlace
        onsubmit={(text: string, was: string) => send({ type: "restate", attempt: text, was })}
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
      <Tray used={party.cites} ruleset="fortune" />
      {#if !party.narrates && open}
        {const chance = $derived(chanceToNarrate(question, party.id))}
        <p class="ot-odds" style:--chance={chance}><b>{t("question.chance", { chance: percent(chance) })}</b></p>
      {/if}
      {#if !party.called}<Move
          label="question.call"
          main={stage === "karma"}
          command={{ type: "callFortune" }}
          submit={call}
        />{/if}
      {#if !party.faces}
        <Move
          label="question.roll"
          data={{ count: poolOf(question, party) }}
          main
          command={{ type: "rollFortune", pools: poolsOf(question) }}
        />
      {/if}
      {#if outcomes.length}
        <Field name={narration} label={t("question.narration")} />
        <div class="ot-row ot-even">
          {#each outcomes as prevails, i (prevails)}
            {const command = $derived({
              type: "narrate",
              text: drafts[narration] ?? "",
              prevails,
              attempt: question.attempt,
            } as const)}
            <Move label="question.narrate{prevails}" main={!i} {command} submit={() => narrate(command)} />
          {/each}
        </div>
      {/if}
      {#if stage === "karma" && actors.length}<small>{t("question.mayCall", { names: listOf(actors) })}</small>
      {:else if stage === "fortune" && open}<small>{t("question.fixes")}</small>{/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if party}<Move label="card.switchSide" command={{ type: "takeSide", side: otherSide(party.side) }} />{/if}
    <Move label="card.stepBack" command={{ type: "stepBack" }} />
    <Move label="question.raise" command={{ type: "raise" }} />
    <Move label="question.drop" command={{ type: "dropQuestion" }} />
  {/snippet}
</Frame>
