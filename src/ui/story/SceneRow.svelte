<!-- Heads a scene in the story, with its picture and whoever was in it. -->
<script lang="ts">
  import { directoryOf } from "../../client/directory.ts";
  import { coverOf, openingOf } from "../../story/feed/cover.ts";
  import { labelOf } from "../../story/feed/text.ts";
  import type { StoryScene } from "../../story/feed/types.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Mention from "../parts/Mention.svelte";
  import Picture from "../parts/Picture.svelte";
  import Translatable from "../parts/Translatable.svelte";
  import AddLine from "./AddLine.svelte";

  const { live, say, t } = getUi();
  const { session, scene }: { session: number; scene: StoryScene } = $props();
  const { number, title, picture, roles, actors, between } = $derived(scene);
  const elements = $derived(scene.elements.flatMap((id) => directoryOf(live.view).get(id) ?? []));
  let adding = $state(false);
</script>

<div class={["ot-scene-row", between && "ot-between"]}>
  {#if !between}
    <Picture of={coverOf(session, { number, title, picture }, openingOf(scene))} class="ot-cover" />
  {/if}
  <div>
    {#if !between || title}
      <small>
        {[between ? labelOf(scene, t) : t("line.where", { session, scene: number }), ...roles.map(say)].join(" · ")}
      </small>
    {/if}
    <p class="ot-title" role="heading" aria-level="3"><Translatable text={title || labelOf(scene, t)} /></p>
    <p class="ot-billing">
      {#each actors as name (name)}<span>{name}</span>{/each}
      {#each elements as { id, name }, i (i)}<Mention {id} text={name} />{/each}
    </p>
  </div>
  {#if !between}<Button icon="+" label="line.addToScene" pressed={adding} act={() => (adding = !adding)} />{/if}
</div>
<AddLine {session} scene={number} bind:adding />
