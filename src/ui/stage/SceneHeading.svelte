<!-- Names the present scene, above the story. The narrator ends it here. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { sceneFace, seatFace } from "../../client/faces.ts";
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Heading from "../parts/Heading.svelte";
  import Move from "../parts/Move.svelte";
  import PicturePicker from "../parts/PicturePicker.svelte";
  import Popover from "../parts/Popover.svelte";
  import Prose from "../parts/Prose.svelte";
  import { takesFiles, usePicture } from "../pictures/takes-pictures.ts";
  import { isInterval } from "./interval.ts";
  import { tools } from "./later.svelte.ts";

  const { host, live, nameOf, send, t } = getUi();
  const { stories, start }: { stories: TableServices["stories"]; start: (() => unknown) | undefined } = $props();
  const { scene, session, narrator, setting } = $derived(live.table);
  const isPlayed = $derived(!isInterval(live.table));
  const form = $derived(`${session.number}.${scene.number}`);
  const writes = $derived(isPlayed && live.offers({ type: "nameScene", title: ANY_TEXT }));
  const narrates = $derived.by(() => {
    const data = { name: nameOf(narrator), other: scene.spotlight ? seatFace(live.view, scene.spotlight).name : "" };
    return t(`table.${live.narrates ? "youNarrate" : "narrates"}${data.other ? "For" : ""}`, data);
  });
  const title = $derived.by(() => {
    if (isPlayed) return scene.title || t("table.scene", { number: scene.number });
    if (live.table.ending) return t("ending.title");
    return session.phase === "closed"
      ? t("table.sessionOver", { number: session.number })
      : setting.title || t("session.gather");
  });

  const onpick = (picture: string): Promise<boolean> => send({ type: "pictureScene", picture });
</script>

<div class="ot-hero" {@attach writes && takesFiles((file) => usePicture(host, file, "place", onpick))}>
  {#if isPlayed}
    <p class="ot-eyebrow">
      {t("line.where", { session: session.number, scene: scene.number })}
      {#if narrator}· {narrates}{/if}
    </p>
  {/if}
  {#if isPlayed && !isBusy(live.table)}
    <div class="ot-row ot-scene-moves">
      {#if writes}
        <Popover label={t("picture.scene")} icon="▣" class="ot-picturing">
          <PicturePicker {form} of={sceneFace(live.view)} {onpick} />
        </Popover>
        <Popover label={t("music.label")} icon="♪" class="ot-picturing ot-scoring">
          {#await lazy(import("../pictures/TrackChoice.svelte")) then { default: TrackChoice }}<TrackChoice />{/await}
        </Popover>
      {/if}
      <Move label="table.nextScene" command={{ type: "nextScene" }} />
      <Move label="session.end" command={{ type: "endSession" }} />
      {#if scene.isEnding}<Move label="ending.begin" command={{ type: "endCampaign" }} />{/if}
      {#if start}<Button
          label={session.phase === "open" ? "session.prepareNext" : "session.prepare"}
          act={start}
        />{/if}
    </div>
  {/if}
  <div class="ot-line">
    <Popover label={t("line.contents")} icon="☰" class="ot-contents">
      {#snippet children(close: () => void)}
        {#if tools.code}<tools.code.Contents {stories} onjump={close} />{/if}
      {/snippet}
    </Popover>
    {#if writes}
      <Heading text={inPlainWords(live.view, title)} level={1} />
      <div class="ot-title">
        <Field
          name="{form}.title"
          label={t("table.nameScene")}
          value={scene.title}
          inPlace
          onsubmit={(text: string, was: string) => send({ type: "nameScene", title: text, was })}
        />
      </div>
    {:else}<p class="ot-title" role="heading" aria-level="1"><Prose text={title} /></p>{/if}
  </div>
</div>
