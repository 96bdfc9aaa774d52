<!-- This is the one place to write. Enter adds the words to the story, and a button makes them the stakes of a card. -->
<script lang="ts" module>
  /** A handout is too large for the drafts, so it waits here while its player looks at another page. */
  const waiting = new WeakMap<Host, string | undefined>();
</script>

<script lang="ts">
  import { elementFace, seatFace } from "../../client/faces.ts";
  import type { Host } from "../../client/host.ts";
  import { NARRATOR } from "../../art/gallery.ts";
  import type { Subject } from "../../art/pictures.ts";
  import { elementWith } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { RULESETS } from "../../rules/rulesets.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Heading from "../parts/Heading.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import Undo from "../parts/Undo.svelte";
  import ChooseFile from "../pictures/ChooseFile.svelte";
  import { LONGEST_SIDE, takesFiles } from "../pictures/takes-pictures.ts";
  import { RULESET_SCREENS, SCENE_ORDER } from "../rulesets.ts";
  import { isInterval } from "./interval.ts";

  const { drafts, host, listOf, live, nameOf, send, t } = getUi();
  const { table, players } = $derived(live.view);
  const isWriter = $derived(live.offers({ type: "addMoment", text: ANY_TEXT }));
  const isFree = $derived(!isInterval(table) && !isBusy(table));
  const starts = $derived(isFree ? SCENE_ORDER.filter((ruleset) => live.offers(RULESETS[ruleset].open(""))) : []);
  const main = $derived(table.house.rulesets.find((ruleset) => starts.includes(ruleset)));
  const own = $derived(live.narrates ? undefined : players.get(live.me)?.character);
  const voices = $derived.by((): (Subject & { id: string })[] => {
    if (!live.narrates) return [];
    const elements = table.scene.elements.flatMap((id) => elementWith(table, id) ?? []);
    return [
      ...elements.map((element) => ({ ...elementFace(live.view, element), id: element.id })),
      ...table.scene.actors.flatMap((seat) => {
        const id = players.get(seat)?.character?.id;
        return id && !byId(elements, id) ? { ...seatFace(live.view, seat), id } : [];
      }),
    ];
  });
  const voice = $derived(byId(voices, drafts.get("voice")));
  /** This is the Flow option that the player has just used, until they have said what it did. */
  const option = $derived.by(() => {
    const { flow } = table;
    const turn = flow?.triggers.findLastIndex(({ seat }) => seat === live.me) ?? -1;
    const { name } = flow?.triggers[turn] ?? {};
    const key = `${flow?.id ?? ""}.${turn}`;
    return name && drafts.get("optionTold") !== key ? { name, key } : undefined;
  });
  const label = $derived.by(() => {
    const speaker = voice ?? own;
    if (option && !voice) return t("write.option", { name: option.name });
    return speaker ? t("write.speak", { name: speaker.name }) : t("write.describe");
  });
  let writers = $state.raw<string[]>([]);
  $effect(() => host.writers.subscribe((seats) => (writers = seats)));

  /** A picture waits here, where only this player sees it, until they send it with their next line. */
  let handout = $state(waiting.get(host));
  $effect(() => void waiting.set(host, handout));

  async function attach(file: File): Promise<void> {
    handout = (await host.readPicture(file, LONGEST_SIDE.view)) ?? handout;
  }

  /** A picture that is sent with no words is described, so that nobody seems to say the caption. */
  function show(): Promise<void> {
    const typed = drafts.onScreen("stakes", "").trim();
    return drafts.sendForm(["stakes"], () => (typed ? write(typed) : add(t("album.caption"), { narrating: true })));
  }

  const write = (text: string): Promise<boolean> => add(text, { voice: voice?.id });

  async function add(text: string, who: { voice?: string | undefined; narrating?: boolean }): Promise<boolean> {
    const answered = option?.key;
    host.writers.note(false);
    if (answered) drafts.set("optionTold", answered);
    const shown = handout;
    handout = undefined;
    const picture = shown && (await host.addPicture(shown));
    const isAdded = !(shown && !picture) && (await send({ type: "addMoment", text, ...who, picture }));
    if (!isAdded) handout ??= shown;
    if (answered && !isAdded) drafts.set("optionTold");
    return isAdded;
  }

  function start(command: Command): Promise<void> {
    host.writers.note(false);
    return drafts.sendForm(["stakes"], () => send(command));
  }
</script>

<div class="ot-writing" role="region" aria-label={t("byEar.writing")}>
  <Heading text={t("byEar.writing")} />
  {#if isWriter}
    {#if handout}
      <div class="ot-row ot-attached">
        <img src={handout} alt="" />
        <small>{t("album.attached")}</small>
        <Button label="album.show" act={show} />
        <Button label="common.cancel" act={() => (handout = undefined)} />
      </div>
    {/if}
    <div
      class="ot-writer"
      oninput={() => host.writers.note(Boolean(drafts.get("stakes")))}
      {@attach takesFiles(attach)}
    >
      <Picture
        of={voice ??
          (own ? seatFace(live.view, live.me) : { name: t("table.narrator"), kind: "fact", picture: NARRATOR })}
      />
      {#if voices.length}
        <Choice
          label={t("write.voice")}
          options={[["", t("write.narration")], ...voices.map(({ id, name }) => [id, name] as const)]}
          value={voice?.id ?? ""}
          onchange={(id: string) => drafts.set("voice", id || undefined)}
        />
      {/if}
      <Field name="stakes" {label} long onsubmit={write} button="write.send" icon="↵" />
    </div>
  {/if}
  <div class="ot-starts">
    <Undo brief />
    {#if isWriter}<ChooseFile label="album.handout" icon="▣" onfile={attach} />{/if}
    <small class="ot-writers">
      {writers.length ? t("write.others", { names: listOf(writers.map(nameOf)), count: writers.length }) : ""}
    </small>
    {#each starts as ruleset (ruleset)}
      <span data-ruleset={ruleset}>
        <Move
          label={RULESET_SCREENS[ruleset].start}
          hint={t(`table.${ruleset}For`)}
          main={ruleset === main}
          command={RULESETS[ruleset].open(drafts.get("stakes") ?? "")}
          submit={start}
        />
      </span>
    {/each}
  </div>
</div>
