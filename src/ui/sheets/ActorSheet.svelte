<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { uses } from "../../rules/table/house.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Notices from "../parts/Notices.svelte";
  import Points from "../parts/Points.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { t } from "../words.ts";
  import Gallery from "./Gallery.svelte";
  import Options from "./Options.svelte";
  import Paste from "./Paste.svelte";
  import type { ActorActions, ActorView, ReadyMade } from "./sheet.ts";
  import Traits from "./Traits.svelte";

  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const { table, players } = $derived(live.view);
  const ruleset = $derived(table.house.rulesets[0]);
  const hasTraits = $derived(uses(table, "traits"));
  const seat = $derived(table.seats.find(({ id }) => players.get(id)?.character?.id === view.uuid));
  const hasOptions = $derived(uses(table, "options") && [...view.slots, ...view.spares].some(Boolean));
  const blank = $derived(!view.npc && view.editable && !(hasTraits && view.traits.length) && !hasOptions);
  const bringIn = $derived<Command>({ type: "establish", id: view.uuid, name: view.name });
  let choosingPortrait = $state(false);
  let portrait = $state<HTMLElement>();

  let taking = false;

  /** The gallery stays until the character has loaded, and may be clicked again. */
  async function take({ uuid }: ReadyMade): Promise<void> {
    if (taking) return;
    taking = true;
    await actions.copy(uuid).finally(() => (taking = false));
  }

  async function setPortrait(img: string): Promise<boolean> {
    if (!img) return true;
    if (!(await actions.change({ img }))) return false;
    choosingPortrait = false;
    portrait?.focus();
    return true;
  }
</script>

<div class="ot-sheet" data-ruleset={ruleset}>
  <div class="ot-banner">
    {#if view.editable}
      <button
        type="button"
        bind:this={portrait}
        aria-label={t("sheet.portrait")}
        title={t("sheet.portrait")}
        aria-expanded={choosingPortrait}
        onclick={() => (choosingPortrait = !choosingPortrait)}
      >
        <img class="ot-portrait" src={view.img} alt="" />
      </button>
      <div>
        <div class="ot-title">
          <Field
            name="{view.uuid}.name"
            label={t("sheet.name")}
            value={view.name}
            inPlace
            onsubmit={(name: string, was: string) => !name || actions.change({ name }, was)}
          />
        </div>
        <Field
          name="{view.uuid}.concept"
          label={t("sheet.concept")}
          value={view.concept}
          inPlace
          onsubmit={(concept: string, was: string) => actions.change({ concept }, was)}
        />
      </div>
    {:else}
      <img class="ot-portrait" src={view.img} alt="" />
      <div>
        <p class="ot-title">{view.name}</p>
        <p>{view.concept}</p>
      </div>
    {/if}
    {#if seat && !view.limited && uses(table, "points")}
      <div class="ot-purse"><Points pool={seat} /><small>{t("conflict.points")}</small></div>
    {/if}
  </div>

  {#if choosingPortrait && view.editable}
    <section>
      <h2>{t("sheet.portrait")}</h2>
      <Gallery {actions} onpick={({ img }: ReadyMade) => setPortrait(img)} />
      <Field name="{view.uuid}.img" label={t("sheet.portraitAddress")} onsubmit={setPortrait} />
      {#if actions.browse}<Button label="sheet.browse" act={actions.browse} />{/if}
    </section>
  {/if}

  {#if !view.limited}
    <Notices />
    {#if view.npc && !table.scene.elements.includes(view.uuid) && live.offers(bringIn)}
      <section>
        <Button label="sheet.bringIn" main reason={live.reasonAgainst(bringIn)} act={() => actions.bringIn()} />
      </section>
    {/if}
    {#if blank && !choosingPortrait}
      <section>
        <h2>{t("sheet.readyMade")}</h2>
        <Gallery {actions} onpick={take} />
      </section>
    {/if}
    {#if hasTraits}
      <!-- Each ruleset has its own names for the ratings. -->
      {#key ruleset}
        <section>
          <h2>{t(blank && !choosingPortrait ? "sheet.makeYourOwn" : "sheet.traits")}</h2>
          <Traits {view} {actions} seat={seat?.id} />
          {#if view.editable}<Paste {view} {actions} />{/if}
        </section>
        {#if table.wounds.some(({ bearer }) => bearer.id === view.uuid)}
          <section>
            <h2>{t("sheet.wounds")}</h2>
            <Wounds bearer={view.uuid} />
          </section>
        {/if}
      {/key}
    {/if}
    {#if !view.npc && uses(table, "options")}
      <section data-ruleset="flow">
        <h2>{t("sheet.options")}</h2>
        <Options {view} {actions} />
      </section>
    {/if}
    <section>
      <h2>{t("sheet.notes")}</h2>
      <div class="ot-notes" {@attach actions.notes}></div>
      <div class="ot-row">
        <Button label="table.open" act={() => actions.openTable()} />
      </div>
    </section>
  {/if}
  {#if view.undoable && view.editable}
    <div class="ot-notice ot-undo" role="status">
      <span>{t(`sheet.${view.undoable.what}`, { name: view.undoable.name })}</span>
      <Button label="table.undo" act={() => actions.undo()} />
      <Button icon="×" label="sheet.keep" act={() => actions.forgetUndo()} />
    </div>
  {/if}
</div>
