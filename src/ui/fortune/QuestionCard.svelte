<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES, type Side } from "../../rules/core/values.ts";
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
  import Balance from "../cards/Balance.svelte";
  import FaceOff from "../cards/FaceOff.svelte";
  import Frame from "../cards/Frame.svelte";
  import RollOff from "../cards/RollOff.svelte";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import QuestionSide from "./QuestionSide.svelte";
  import { RULE_PAGES } from "./rule-pages.ts";

  const { drafts, host, listOf, live, nameOf, percent, send, t } = getUi();
  const { procedure: question }: { procedure: Question } = $props();
  const stage = $derived(questionStage(question));
  const party = $derived(byId(question.parties, live.me));
  const open = $derived(!poolsAreFixed(question));
  const verdict = $derived(karmaVerdict(question));
  const [a, b] = $derived([karmaScore(question, 0), karmaScore(question, 1)] as const);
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

  /** Sends the attempt as it reads on this screen, since the click itself may have just sent a rewording. */
  function narrate(command: Command & { type: "narrate" }): Promise<boolean> {
    return send({ ...command, attempt: (restates ? drafts.get(attempt) : undefined) ?? question.attempt });
  }

  async function call(command: Command): Promise<void> {
    if (!(await send(command)) && !live.table.question && !live.table.conflict) host.warn(t("question.tooLate"));
  }
</script>

<Frame rules={RULE_PAGES} id={question.id}>
  {#if restates}
    <div class={["ot-stack ot-about", !question.attempt && "ot-lead-in"]}>
      <Field
        name={attempt}
        label={t("question.attempt")}
        value={question.attempt}
        inPlace
        onsubmit={(text: string, was: string) => send({ type: "restate", attempt: text, was })}
      />
    </div>
  {:else if question.attempt}<q class="ot-about"><Prose text={question.attempt} /></q>{/if}

  <FaceOff>{#snippet side(each: Side)}<QuestionSide {question} side={each} />{/snippet}</FaceOff>
  <RollOff rolls={question.rollOff} />

  {#snippet standing()}
    {#if question.teller}
      <p class="ot-verdict ot-outcome">
        {t("event.tellerChosen", { name: nameOf(question.teller) })}
        {#if !karmaStands}<small>{t("question.tellerDecides")}</small>{/if}
      </p>
    {/if}
    {#if karmaStands}
      <Balance ends={[a, b].map((figure) => ({ figure, label: t("question.best") }))} share={a + b ? a / (a + b) : 0.5}>
        <b class="ot-chance">{t(`question.karma${verdict ?? "Tie"}`)}</b>
      </Balance>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if party}
      {#if stage === "karma" && actors.length}<small>
          {t("question.mayCall", { names: listOf(actors) })}
        </small>
      {:else if stage === "fortune" && open}<small>{t("question.fixes")}</small>{/if}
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
              text: drafts.get(narration) ?? "",
              prevails,
              attempt: question.attempt,
            } as const)}
            <Move label="question.narrate{prevails}" main={!i} {command} submit={() => narrate(command)} />
          {/each}
        </div>
      {/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if party}<Move label="card.switchSide" command={{ type: "takeSide", side: otherSide(party.side) }} />{/if}
    <Move label="card.stepBack" command={{ type: "stepBack" }} />
    <Move label="question.raise" command={{ type: "raise" }} />
    <Move label="question.drop" command={{ type: "dropQuestion" }} />
  {/snippet}
</Frame>
