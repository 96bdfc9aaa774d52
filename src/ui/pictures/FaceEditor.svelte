<script lang="ts">
  import { anotherFace, drawFace, faceCode, type Face } from "../../art/faces/index.ts";
  import { OPTIONS, PARTS, placeOf, stepped, type Part } from "../../art/faces/parts.ts";
  import type { Who } from "../../art/faces/words/cues.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";

  const { live, t } = getUi();

  interface Props {
    face: Face;
    who: Who;
    onpick: (picture: string) => Promise<boolean>;
  }
  const { face, who, onpick }: Props = $props();

  // A new view of the table hands in a new `face`, which must not undo the player's steps.
  let edited = $state.raw<Face>();
  let lastPart = $state<Part>();
  let saving = false;
  const shown = $derived(edited ?? face);
  const picture = $derived(drawFace(shown, live.table.skin));
  const announced = $derived(
    lastPart &&
      t("faceEditor.chosen", {
        label: t(`faceEditor.${lastPart}`),
        name: t(`faceEditor.option.${shown[lastPart]}`),
        place: placeOf(shown, lastPart) + 1,
        total: OPTIONS[lastPart].length,
      }),
  );

  function show(next: Face, part?: Part): void {
    edited = next;
    lastPart = part;
  }

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    try {
      await onpick(faceCode(shown));
    } finally {
      saving = false;
    }
  }
</script>

<div class="ot-stack ot-face-editor" role="group" aria-label={t("faceEditor.title")}>
  <div class="ot-face-preview">
    <img src={picture} alt={t("faceEditor.preview")} draggable="false" />
    <div class="ot-stack">
      <img class="ot-portrait" src={picture} alt="" draggable="false" />
      <Button label="faceEditor.another" repeats act={() => show(anotherFace(who, Math.random))} />
      <Button label="faceEditor.use" main act={save} />
    </div>
  </div>
  <div class="ot-face-parts">
    {#each PARTS as part (part)}
      {const label = t(`faceEditor.${part}`)}
      <div>
        <Button
          label="faceEditor.previous"
          data={{ label }}
          icon="‹"
          repeats
          act={() => show(stepped(shown, part, -1), part)}
        />
        <span>{label}<small>{t(`faceEditor.option.${shown[part]}`)}</small></span>
        <Button
          label="faceEditor.next"
          data={{ label }}
          icon="›"
          repeats
          act={() => show(stepped(shown, part, 1), part)}
        />
      </div>
    {/each}
  </div>
  <span role="status">{announced}</span>
</div>
