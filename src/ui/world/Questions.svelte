<script lang="ts">
  import { asTyped } from "../../rules/core/links.ts";
  import { USUAL_QUESTIONS } from "../../rules/setting/session-zero.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { intoView } from "../into-view.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";

  const { drafts, live, nameOf, send, t } = getUi();
  const { questions: own, answers } = $derived(live.table.setting);
  const answersTo = (id: string): typeof answers => answers.filter(({ question }) => question === id);
  const questions = $derived([
    ...own,
    ...USUAL_QUESTIONS.filter((id) => own.every(({ asked }) => asked) || answersTo(id).length).map((id) => ({
      id,
      text: t(`zero.${id}`),
    })),
  ]);
</script>

<h2>{t("zero.questions")}</h2>
{#each questions as { id, text } (id)}
  <div
    class="ot-stack ot-question"
    role="group"
    aria-label={asTyped(text)}
    {@attach drafts.get("about") === id && intoView}
  >
    <div class="ot-line ot-spread">
      <b><Prose {text} /></b>
      <Move icon="×" label="common.remove" data={{ name: text }} command={{ type: "removeQuestion", question: id }} />
    </div>
    {#each answersTo(id).filter(({ seat, by }) => by ?? seat !== live.me) as answer (answer)}
      <p><small>{answer.by ?? nameOf(answer.seat)}</small> <Prose text={answer.text} /></p>
    {/each}
    {#if live.offers({ type: "answer", question: id, text: ANY_TEXT })}
      <Field
        name="{id}.{live.me}.answer"
        label={t("zero.answer")}
        value={answersTo(id).find(({ seat, by }) => seat === live.me && !by)?.text ?? ""}
        inPlace
        onsubmit={(words: string, was: string) => send({ type: "answer", question: id, text: words, was })}
      />
    {/if}
  </div>
{/each}
<Field name="question" label={t("zero.addQuestion")} onsubmit={(text: string) => send({ type: "addQuestion", text })} />
