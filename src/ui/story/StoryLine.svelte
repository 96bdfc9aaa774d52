<!-- Shows one line of the story, with what can be done to it. -->
<script lang="ts">
  import { rewording, type Located } from "../../story/feed/amended.ts";
  import { remarksOn, writtenIn } from "../../story/feed/text.ts";
  import Dial from "../clocks/Dial.svelte";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { focusField } from "../focus.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import Translatable from "../parts/Translatable.svelte";
  import RichProse from "../parts/RichProse.svelte";
  import StrikeLine from "../parts/StrikeLine.svelte";
  import Handout from "../pictures/Handout.svelte";
  import AddLine from "./AddLine.svelte";
  import CardLine from "./CardLine.svelte";

  const { drafts, live, say, sayLinked, send, t } = getUi();
  const { line, session, scene, isBetween }: Located & { isBetween: boolean } = $props();
  const name = $derived(`${line.id}.moment`);
  const words = $derived(line.kind === "words" && !line.isUnsaved ? { line, session, scene } : undefined);
  const who = $derived(
    line.kind === "words"
      ? line.speaker
      : line.kind === "event" && line.subject
        ? { id: line.subject, name: "" }
        : undefined,
  );
  const face = $derived(who && live.faceOf(who));
  const dial = $derived(line.kind === "event" ? line.lines.find((each) => "filled" in each) : undefined);
  const remarks = $derived(remarksOn(line, { t, say }).join(" "));
  const written = $derived(writtenIn(line));
  let adding = $state(false);
  let editing = $state(false);
  /** Asking the rules about every line at every move would be slow, so a line gets its tools when it is first turned to. */
  let isTended = $state(false);
  const mayEdit = $derived(isTended && words && live.offers(rewording(live.table, words, ANY_TEXT)));

  async function reword(text: string, was: string): Promise<boolean> {
    const isDone = words !== undefined && (await send(rewording(live.table, words, text, was)));
    if (isDone) editing = false;
    return isDone;
  }

  /** A field that is left unchanged sends nothing, so the line closes here. */
  function onfocusout({ target }: FocusEvent): void {
    // A detached window has its own Element class, so `instanceof` cannot narrow this.
    if ((target as Element).matches("textarea") && drafts.get(name) === undefined) editing = false;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="ot-story-line"
  role="article"
  tabindex="0"
  data-kind={line.kind}
  data-line={"lines" in line ? line.lines[0]?.type : undefined}
  onpointerenter={() => (isTended = true)}
  onfocusin={() => (isTended = true)}
  {onfocusout}
>
  {#if face?.name}<Picture of={face} />{:else if dial}<Dial
      size={Number(dial.size)}
      filled={Number(dial.filled)}
    />{/if}
  <div>
    {#if line.kind === "words"}
      {#if line.occasion}<b class="ot-speaker">{t(`occasion.${line.occasion}`, { name: line.speaker?.name ?? "" })}</b>
      {:else if line.speaker}<b class="ot-speaker">{line.speaker.name}</b>
      {:else if line.teller}<small class="ot-speaker">{t("line.toldBy", { name: line.teller })}</small>{/if}
      {#if words && (editing || drafts.get(name) !== undefined)}
        <div class="ot-editor" {@attach editing && focusField}>
          <Field {name} label={t("line.reworded")} value={line.text} inPlace long onsubmit={reword} />
        </div>
      {:else}<RichProse text={line.text} />{/if}
      {#if line.picture}<Handout picture={line.picture} />{/if}
    {:else if line.kind === "card"}<CardLine card={line} />
    {:else}<p><Translatable text={line.lines.map(sayLinked).join(" ")} /></p>{/if}
    {#if remarks}<small class="ot-remark">{remarks}</small>{/if}
  </div>
  {#if isTended && (written ?? line.kind !== "aside")}
    <div class="ot-line-tools">
      {#if mayEdit}<Button icon="✎" label="line.reword" act={() => (editing = true)} />{/if}
      {#if words && !mayEdit}<Move icon="×" label="line.remove" command={rewording(live.table, words, "")} />{/if}
      {#if !isBetween}<Button icon="+" label="line.addAfter" pressed={adding} act={() => (adding = !adding)} />{/if}
      {#if written}<StrikeLine text={written} id={line.id} original={words?.line.covers} />{/if}
    </div>
  {/if}
</div>
<AddLine {session} {scene} after={line.id} bind:adding />
