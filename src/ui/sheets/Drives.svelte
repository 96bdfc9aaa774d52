<!-- Shows what a character wants, and whom they are bound to. -->
<script lang="ts">
  import { directoryOf } from "../../client/directory.ts";
  import { getUi } from "../context.ts";
  import Field from "../parts/Field.svelte";
  import Prose from "../parts/Prose.svelte";
  import { followRows, type Row } from "./rows.ts";
  import type { ActorActions, ActorView } from "../../client/sheets/types.ts";

  const { live, t } = getUi();

  interface Props {
    view: Pick<ActorView, "id" | "want" | "bonds" | "links" | "editable">;
    actions: Pick<ActorActions, "change">;
    editing: boolean;
    onedit?: () => void;
  }
  const { view, actions, editing, onedit }: Props = $props();
  const bonds = $derived(view.bonds.split("\n").filter(Boolean));
  const linked = (text: string): string => directoryOf(live.view).linkAmong(view.links, text);
  let known: Row[] = [];
  const rows = $derived.by(() => {
    known = followRows(known, bonds);
    return known;
  });

  /** Rewrites one bond, or removes it if it has been emptied. */
  function setBond(at: number, text: string): Promise<boolean> {
    return actions.change({ bonds: bonds.toSpliced(at, 1, text).filter(Boolean).join("\n") }, view.bonds);
  }
</script>

{#if view.want || view.editable}
  <section class="ot-want">
    <h2>{t("sheet.want")}</h2>
    {#if editing}
      <Field
        name="{view.id}.want"
        label={t("sheet.wantHint")}
        value={view.want}
        inPlace
        onsubmit={(want: string, was: string) => actions.change({ want }, was)}
      />
    {:else if view.want}<p><Prose text={linked(view.want)} /></p>
    {:else}<button type="button" class="ot-link" onclick={onedit}>{t("sheet.wantHint")}</button>{/if}
  </section>
{/if}
{#if bonds.length || editing}
  <section class="ot-bonds">
    <h2>{t("sheet.bonds")}</h2>
    {#each rows as { id, text: bond }, i (id)}
      {#if editing}
        <Field
          name="{view.id}.bond{id}"
          label={t("sheet.bond", { number: i + 1 })}
          value={bond}
          inPlace
          onsubmit={(text: string) => setBond(i, text)}
        />
      {:else}<p><Prose text={linked(bond)} /></p>{/if}
    {/each}
    {#if editing}
      <Field
        name="{view.id}.bond"
        label={t("sheet.addBond")}
        onsubmit={(text: string) => setBond(bonds.length, text)}
      />
    {/if}
  </section>
{/if}
