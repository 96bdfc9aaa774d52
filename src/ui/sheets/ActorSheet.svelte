<script lang="ts">
  import { untrack } from "svelte";
  import { idOfSheet } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { byName } from "../../rules/core/names.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import CharacterNote from "../parts/CharacterNote.svelte";
  import Notices from "../parts/Notices.svelte";
  import PicturePicker from "../parts/PicturePicker.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import Farewells from "../endings/Farewells.svelte";
  import Secret from "../prepare/Secret.svelte";
  import Drives from "./Drives.svelte";
  import Gallery from "./Gallery.svelte";
  import Lives from "./Lives.svelte";
  import Namesake from "./Namesake.svelte";
  import Options from "./Options.svelte";
  import Paste from "./Paste.svelte";
  import Portrait from "./Portrait.svelte";
  import type { ActorActions, ActorView, ReadyMade } from "../../client/sheets/types.ts";
  import Traits from "./Traits.svelte";

  const { drafts, live, t } = getUi();
  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const { table, players } = $derived(live.view);
  const hasTraits = $derived(uses(table, "traits"));
  const seat = $derived(table.seats.find(({ id }) => players.get(id)?.character?.sheet === view.id));
  const recordId = $derived(idOfSheet(table, view.id));
  const isPlayed = $derived(players.get(live.view.own)?.character?.sheet === view.id);
  const storyRecord = $derived(byId(table.characters, recordId));
  const { note: storyNote, formerIds } = $derived(storyRecord ?? { note: "", formerIds: [] });
  const hasOptions = $derived(uses(table, "options") && [...view.slots, ...view.spares].some(Boolean));
  const blank = $derived(view.editable && !(hasTraits && view.traits.length) && !hasOptions);
  /** A playset's character, or someone taken over from the story, may have no traits, and is then still to be finished. */
  const unchosen = $derived(blank && !byName(table.setting.characters, view.name) && !formerIds?.length);
  const bringIn = $derived<Command>({ type: "establish", id: recordId, name: view.name });
  const mode = $derived(`editing.${view.id}`);
  const editing = $derived(view.editable && Boolean(drafts.get(mode)));
  const edit = (on: boolean): void => drafts.set(mode, on ? "on" : undefined);
  let choosingPortrait = $state(false);
  let taking = false;

  $effect(() => {
    if (blank) untrack(() => edit(true));
  });

  /** The id of an Actor's first character is also how the ids of its other characters begin. */
  const isOwnDraft = (name: string): boolean => name.startsWith(`${view.id}.`) && !name.startsWith(`${view.id}.life-`);

  // Half-typed words are in fields that only editing shows.
  $effect(() => {
    untrack(() => [...drafts.unsent.keys()].some(isOwnDraft) && edit(true));
  });

  /** The gallery stays until the character has loaded, and may be clicked again. */
  async function take({ id }: ReadyMade): Promise<void> {
    if (taking) return;
    taking = true;
    if (await actions.copy(id).finally(() => (taking = false))) edit(blank);
  }
</script>

<div class="ot-sheet ot-character">
  <Portrait {view} {actions} {editing} pool={seat} bind:choosing={choosingPortrait} />
  {#if !view.limited}
    <div class="ot-leaf">
      <div class="ot-row ot-sheet-tools">
        {#if view.npc && !table.scene.elements.includes(recordId) && live.offers(bringIn)}
          <Button label="sheet.bringIn" main reason={live.reasonAgainst(bringIn)} act={() => actions.bringIn()} />
        {/if}
        {#if editing && !unchosen && !view.npc}<Button label="sheet.startOver" act={() => actions.startOver()} />{/if}
        <Button label="table.open" act={() => actions.openTable()} />
        {#if view.editable && !blank}<Button label="sheet.edit" pressed={editing} act={() => edit(!editing)} />{/if}
      </div>
      {#if view.others}<Lives {view} others={view.others} {actions} {blank} />{/if}
      {#if view.others && seat}<Namesake {view} {actions} id={recordId} />{/if}
      <Notices />
      {#if view.others}<Farewells />{/if}
      {#if choosingPortrait && editing}
        <PicturePicker
          form={view.id}
          of={{ id: recordId, name: view.name, kind: "person", note: view.concept, picture: view.portrait }}
          onpick={(img: string) => actions.change({ img })}
        />
      {/if}
      {#if unchosen && !view.npc}
        <section>
          <h2>{t("sheet.readyMade")}</h2>
          <Gallery load={() => actions.readyMade()} onpick={take} />
        </section>
      {/if}
      {#if !unchosen || view.npc || view.want || view.bonds}
        <Drives {view} {actions} {editing} onedit={() => edit(true)} />
      {/if}
      {#if view.others && !unchosen}
        <section class="ot-own-secret">
          <Secret about={recordId} name={view.name} invites={editing && (isPlayed || Boolean(storyRecord))} />
        </section>
      {/if}
      {#if storyNote}
        <section>
          <h2>{t("lives.note")}</h2>
          <CharacterNote id={recordId} note={storyNote} />
        </section>
      {/if}
      {#if hasTraits}
        <section>
          <h2>{t(unchosen && !view.npc ? "sheet.makeYourOwn" : "sheet.traits")}</h2>
          <Traits {view} {actions} {editing} seat={seat?.id} />
          {#if editing}<Paste {view} {actions} />{/if}
        </section>
        {#if table.wounds.some(({ bearer }) => bearer.id === recordId)}
          <section>
            <h2>{t("sheet.wounds")}</h2>
            <Wounds bearer={recordId} />
          </section>
        {/if}
      {/if}
      {#if !view.npc && uses(table, "options")}
        <section data-ruleset="flow">
          <h2>{t("sheet.options")}</h2>
          <Options {view} {actions} {editing} />
        </section>
      {/if}
      <section>
        <h2>{t("sheet.notes")}</h2>
        {#if view.editable}<small>{t("readers.sheet")}</small>{/if}
        <div class="ot-notes" {@attach actions.notes}></div>
      </section>
      {#if view.undoable && view.editable}
        <div class="ot-notice ot-undo" role="status">
          <span>{t(`sheet.${view.undoable.what}`, { name: view.undoable.name })}</span>
          <Button label="table.undo" act={() => actions.undo()} />
          <Button icon="×" label="sheet.keep" act={() => actions.forgetUndo()} />
        </div>
      {/if}
    </div>
  {/if}
</div>
