<script lang="ts">
  import { FIGURES, SCENERY } from "../../art/gallery.ts";
  import type { Subject } from "../../art/pictures.ts";
  import { getUi } from "../context.ts";
  import { loads } from "./loads.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Picture from "../parts/Picture.svelte";
  import ChooseFile from "./ChooseFile.svelte";
  import { takesFiles, usePicture } from "./takes-pictures.ts";

  const { host, t } = getUi();

  interface Props {
    /** Names the draft in which a half-typed address is kept. */
    form: string;
    of: Subject;
    /** An empty string means that the player chose no picture. */
    onpick: (picture: string) => Promise<boolean>;
  }
  const { form, of: subject, onpick }: Props = $props();
  const gallery = $derived(subject.kind === "place" ? SCENERY : FIGURES);
  const onfile = (file: File): Promise<void> => usePicture(host, file, subject.kind, onpick);
  const browse = host.browse();

  async function pickAddress(address: string): Promise<boolean> {
    if (!address || (await loads(address))) return !address || onpick(address);
    host.warn(t("refusal.deadPortrait"));
    return false;
  }
</script>

<div class="ot-stack ot-picker" role="group" aria-label={t("picture.choose")} {@attach takesFiles(onfile)}>
  <div class="ot-row">
    <ChooseFile label="album.choose" {onfile} />
    <small>{t("album.orDrop")}</small>
  </div>
  <div class="ot-pictures">
    {#each [{ id: "none", picture: "" }, ...gallery] as { id, picture } (id)}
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
