<script lang="ts">
  import { anotherFace, faceCode, faceFor, readFace } from "../../art/faces/index.ts";
  import { FIGURES, SCENERY } from "../../art/gallery.ts";
  import type { Subject } from "../../art/pictures.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import { getUi } from "../context.ts";
  import { gradually } from "../gradually.svelte.ts";
  import { intoView } from "../into-view.ts";
  import { loads } from "./loads.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Picture from "../parts/Picture.svelte";
  import ChooseFile from "./ChooseFile.svelte";
  import FaceEditor from "./FaceEditor.svelte";
  import SymbolSearch from "./SymbolSearch.svelte";
  import { takesFiles, usePicture } from "./takes-pictures.ts";

  const { host, live, pictures, t } = getUi();

  interface Props {
    /** Names the draft in which a half-typed address is kept. */
    form: string;
    of: Subject;
    /** An empty string means that the player chose no picture. */
    onpick: (picture: string) => Promise<boolean>;
  }
  const { form, of: subject, onpick }: Props = $props();
  let tool = $state<"face" | "symbol">();
  const gallery = $derived(subject.kind === "place" ? SCENERY : tool ? [] : FIGURES);
  const drawn = gradually(12, () => gallery.length);
  const isDrawn = $derived(drawn.count >= gallery.length);
  const who = $derived({ name: subject.name, note: subject.note ?? recordOf(live.table, subject.id)?.note });
  const toggle = (wanted: typeof tool): unknown => (tool = tool === wanted ? undefined : wanted);
  const onfile = (file: File): Promise<void> => usePicture(host, file, subject.kind, onpick);
  const browse = host.browse();

  async function pickAddress(address: string): Promise<boolean> {
    if (!address || (await loads(address))) return !address || onpick(address);
    host.warn(t("refusal.deadPortrait"));
    return false;
  }
</script>

<div
  class="ot-stack ot-picker"
  role="group"
  aria-label={t("picture.choose")}
  {@attach takesFiles(onfile)}
  {@attach isDrawn && intoView}
>
  <div class="ot-row">
    <ChooseFile label="album.choose" {onfile} />
    <small>{t("album.orDrop")}</small>
  </div>
  {#if subject.kind === "person"}
    <div class="ot-row">
      <Button label="picture.editFace" pressed={tool === "face"} act={() => toggle("face")} />
      <Button label="picture.findSymbol" pressed={tool === "symbol"} act={() => toggle("symbol")} />
      {#if tool !== "face"}
        <Button label="faceEditor.another" repeats act={() => onpick(faceCode(anotherFace(who, Math.random)))} />
      {/if}
    </div>
  {/if}
  {#if tool === "face"}
    <FaceEditor face={readFace(pictures().codeFor(subject) ?? "") ?? faceFor(who)} {who} {onpick} />
  {:else if tool === "symbol" || (subject.kind !== "person" && subject.kind !== "place")}
    <SymbolSearch {form} of={subject} load={host.fetchFile} {onpick} />
  {/if}
  <div class="ot-pictures">
    {#each [{ id: "none", picture: "" }, ...gallery.slice(0, drawn.count)] as { id, picture } (id)}
      <button
        type="button"
        aria-label={t(`picture.${id}`)}
        title={t(`picture.${id}`)}
        aria-pressed={picture === (subject.picture ?? "")}
        onclick={() => onpick(picture)}
      >
        <Picture of={{ ...subject, picture }} class="ot-cover" />
      </button>
    {/each}
  </div>
  <div class="ot-line">
    <Field name="{form}.picture" label={t("picture.address")} onsubmit={pickAddress} />
    {#if browse}<Button label="picture.browse" act={() => browse(onpick)} />{/if}
  </div>
</div>
