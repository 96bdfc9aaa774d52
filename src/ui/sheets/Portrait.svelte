<!-- Shows a character's face, name and concept, which are all that a Limited viewer sees. -->
<script lang="ts">
  import { idOfSheet } from "../../rules/cast/records.ts";
  import type { Pool } from "../../rules/core/values.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Prose from "../parts/Prose.svelte";
  import Field from "../parts/Field.svelte";
  import Picture from "../parts/Picture.svelte";
  import { takesFiles, usePicture } from "../pictures/takes-pictures.ts";
  import type { ActorActions, ActorView } from "../../client/sheets/types.ts";

  const { host, live, t } = getUi();

  interface Props {
    view: ActorView;
    actions: ActorActions;
    editing: boolean;
    pool: Pool | undefined;
    /** Whether another portrait is being chosen. */
    choosing: boolean;
  }
  let { view, actions, editing, pool, choosing = $bindable() }: Props = $props();
  const title = $derived(["ot-title", view.name.length > 40 && "ot-lengthy"]);
</script>

<div
  class="ot-banner ot-tall"
  {@attach view.editable && takesFiles((file) => usePicture(host, file, "person", (img) => actions.change({ img })))}
>
  <Picture
    of={{
      id: idOfSheet(live.table, view.id),
      name: view.name,
      kind: "person",
      note: view.concept,
      picture: view.portrait,
    }}
    class="ot-cover"
  />
  {#if editing}
    <div class="ot-tools"><Button label="sheet.portrait" pressed={choosing} act={() => (choosing = !choosing)} /></div>
    <div class={title}>
      <Field
        name="{view.id}.name"
        label={t("sheet.name")}
        value={view.name}
        inPlace
        onsubmit={(name: string, was: string) => !name || actions.change({ name }, was)}
      />
    </div>
    <Field
      name="{view.id}.concept"
      label={t("sheet.concept")}
      value={view.concept}
      inPlace
      onsubmit={(concept: string, was: string) => actions.change({ concept }, was)}
    />
  {:else}
    <p class={title}>{view.name}</p>
    <p><Prose text={view.concept} /></p>
  {/if}
  {#if pool && !view.limited && uses(live.table, "points")}
    <div class="ot-purse">
      <p><b>{pool.story}</b> <small>{t("field.story")}</small></p>
      {#if pool.bonus}<p><b>{pool.bonus}</b> <small>{t("field.bonus")}</small></p>{/if}
    </div>
  {/if}
</div>
