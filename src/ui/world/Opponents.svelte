<script lang="ts">
  import { elementFace } from "../../client/faces.ts";
  import { idOfSheet, storyElements } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import Translated from "../parts/Translated.svelte";

  const { live, send, t } = getUi();

  const FOES = ["person", "faction"];
  const MOST = 20;
  let open = $state(false);
  let wantsOurs = $state(false);
  const { table } = $derived(live);
  const isAbsent = (id: string): boolean => !table.scene.elements.includes(id);
  const own = $derived(
    (open ? storyElements(table) : [])
      .filter(({ id, kind, traits, status }) => FOES.includes(kind) && traits.length && !status && isAbsent(id))
      .slice(-MOST),
  );
  /** Our opponents come from a world of their own, so they stay out of a group's setting unless they are asked for. */
  const showsOurs = $derived(wantsOurs || !(table.setting.brought ?? table.setting.premise));
  // They are loaded when they are first shown.
  const ours = $derived(
    (open && showsOurs ? live.latest.opponents() : []).filter(
      ({ id }) => isAbsent(idOfSheet(table, id)) && !byId(own, idOfSheet(table, id)),
    ),
  );
  let summary = $state<HTMLElement>();

  async function bringIn(command: Command): Promise<void> {
    if (!(await send(command))) return;
    open = false;
    summary?.focus();
  }
</script>

<details bind:open>
  <summary bind:this={summary}>{t("story.opponents")}</summary>
  {#each own as element (element.id)}
    <div class="ot-side" role="group" aria-label={element.name}>
      <div class="ot-who">
        <Picture of={elementFace(live.view, element)} />
        <span><b>{element.name}</b><small>{element.traits.map(({ name }) => name).join(" · ")}</small></span>
        <Move label="story.bringIn" command={{ type: "stage", element: element.id, present: true }} submit={bringIn} />
      </div>
    </div>
  {/each}
  {#each ours as { id, name, img, concept, notes, secret } (id)}
    <div class="ot-side" role="group" aria-label={name}>
      <div class="ot-who">
        <Picture of={{ name, kind: "person", picture: img }} />
        <span><b>{name}</b><small>{concept}</small></span>
        <Move
          label="story.bringIn"
          command={{ type: "establish", id, name, kind: "person", picture: img, secret }}
          submit={bringIn}
        />
      </div>
      <small>{notes}</small>
    </div>
  {/each}
  {#if showsOurs}<Translated />{:else}<Button label="story.ourOpponents" act={() => (wantsOurs = true)} />{/if}
</details>
