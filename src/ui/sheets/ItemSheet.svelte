<script lang="ts">
  import Chip from "../parts/Chip.svelte";
  import { t } from "../words.ts";
  import OptionEditor from "./OptionEditor.svelte";
  import type { ItemActions, ItemChange, ItemView } from "./sheet.ts";
  import TraitEditor from "./TraitEditor.svelte";
  import Button from "../parts/Button.svelte";

  const { view, actions }: { view: ItemView; actions: ItemActions } = $props();
  const { trait, option } = $derived(view);
  const onchange = (change: ItemChange): Promise<boolean> => actions.change(change);
</script>

<div class="ot-sheet" data-ruleset={option ? "flow" : "orbit"}>
  <div class="ot-banner">
    <img class="ot-portrait" src={view.img} alt="" />
    <p class="ot-title">{view.name}</p>
  </div>
  {#if !view.limited}
    <section>
      {#if trait}
        {#if view.editable}<TraitEditor {trait} form={view.uuid} {onchange} />{:else}<div class="ot-row">
            <Chip {trait} />
          </div>{/if}
        <h2>{t("sheet.details")}</h2>
        <div class="ot-notes" {@attach actions.notes}></div>
      {:else if option && view.editable}<OptionEditor {option} form={view.uuid} {onchange} />
      {:else}<p>{option?.effect}</p>{/if}
      {#if actions.take}<Button label="sheet.take" act={actions.take} />{/if}
    </section>
  {/if}
</div>
