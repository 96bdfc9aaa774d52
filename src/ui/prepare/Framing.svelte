<!-- Suggests a scene to the narrator alone: a question about the plot, and then the words that would open the scene. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { directoryOf } from "../../client/directory.ts";
  import type { Suggested, Suggester } from "../../client/services.ts";
  import type { Draft } from "../../prompts/scene.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Translated from "../parts/Translated.svelte";

  interface Props {
    ask: <T>(draw: (suggester: Suggester) => Promise<T>) => Promise<T | undefined>;
    onused: () => void;
  }
  const REMEMBERED = 12;
  const { live, send, t } = getUi();
  const { ask, onused }: Props = $props();
  let drawn = $state.raw<Suggested>();
  let shown: Draft[] = [];
  let draws = 0;
  /** This is how things stood when the suggestion was drawn. */
  let drawnOn = $state<string>();

  /** Sums up what a suggestion rests on, so that a death, a renaming or a resolved thread can be noticed. */
  function footingOf({ hook, hero, roles, near, where, likely }: Draft): string {
    const { threads, clocks, wounds } = live.table;
    const ids = [...near, ...[hero, where?.place, likely, ...Object.values(roles)].flatMap((each) => each?.id ?? [])];
    const cast = ids.map((id) => directoryOf(live.view).get(id));
    return JSON.stringify([
      byId([...threads, ...clocks, ...wounds], hook.id),
      cast.map((each) => [each?.name, each?.status]),
    ]);
  }

  async function draw(how: (suggester: Suggester) => Promise<Suggested>): Promise<void> {
    const turn = ++draws;
    const next = await ask(how);
    if (!next || turn !== draws) return;
    [drawn, drawnOn] = [next, footingOf(next.draft)];
    shown = [...shown.filter(({ angle }) => angle !== next.draft.angle), next.draft].slice(-REMEMBERED);
  }

  const another = (): Promise<void> => draw((suggester) => suggester.scene(shown));

  async function use(command: Command): Promise<void> {
    if (await send(command)) onused();
  }

  const needsOne = $derived(!drawn || footingOf(drawn.draft) !== drawnOn);
  $effect(() => {
    if (needsOne) void untrack(another);
  });
</script>

{#if drawn}
  {const { draft, about, question, command, language } = $derived(drawn)}
  <!-- The buttons come first, so that they stay in sight and in place however long a suggestion is. -->
  <div class="ot-row ot-even">
    <Move label="prompt.use" {command} submit={use} />
    <Button label="prompt.another" repeats act={another} />
  </div>
  <div class="ot-suggestion" aria-live="polite">
    <p class={["ot-hook", { "ot-quoted": command.text.includes(about.split("\n")[0] ?? "") }]} title={about}>
      <small>{t(`hook.${draft.hook.kind}`, { name: (draft.hook.bearer ?? draft.hero)?.name ?? "" })}</small>
      <bdi>{about}</bdi>
    </p>
    <p class="ot-ask"><span lang={language}>{question}</span></p>
    <Button icon="↻" label="prompt.otherAngle" repeats act={() => draw((each) => each.otherAngle(draft, shown))} />
    <div class="ot-opening" role="group" aria-label={t("prompt.opening")}>
      <small>{t("prompt.opening")}</small>
      <Button icon="↻" label="prompt.otherPlace" repeats act={() => draw((each) => each.otherPlace(draft))} />
      <p><span lang={language}>{command.title}</span> <span lang={language}>{command.text}</span></p>
    </div>
  </div>
  <Translated {language} />
{:else}<Button label="prompt.another" act={another} />{/if}
