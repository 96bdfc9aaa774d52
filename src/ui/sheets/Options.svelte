<script lang="ts">
  import { reach, SLOTS } from "../../rules/flow/pairings.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import { percent, t } from "../words.ts";
  import OptionEditor from "./OptionEditor.svelte";
  import type { ActorActions, ActorView, SheetOption } from "./sheet.ts";

  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const rows = $derived([
    ...SLOTS.map((slot) => ({ slot, option: view.slots[slot] })),
    ...view.spares.map((option) => ({ slot: null, option })),
  ]);
  const chances = SLOTS.map(reach);
  let editing = $state<string>();
  let library = $state.raw<SheetOption[]>([]);
  const firstEmpty = $derived(view.editable ? SLOTS.find((slot) => !view.slots[slot]) : undefined);

  $effect(() => {
    if (firstEmpty !== undefined && !library.length)
      void actions.suggestions().then((found) => (library = found.options));
  });
</script>

<ul class="ot-options">
  {#each rows as { slot, option } (option?.id ?? slot)}
    <li
      data-slot={slot}
      draggable={option && editing !== option.id}
      ondragstart={(event) => option && actions.drag(event, option.id)}
    >
      <span
        class="ot-reach"
        title={slot === null ? undefined : t("sheet.reach", { chance: percent(chances[slot] ?? 0) })}
      >
        <b class="ot-slot">{slot ?? "–"}</b>
        {#if slot !== null}<small>{percent(chances[slot] ?? 0)}</small>{/if}
      </span>
      {#if option}
        <span><b>{option.name}</b><small>{option.effect}</small></span>
        {#if view.editable}
          <Button
            icon="✎"
            label="common.edit"
            data={{ name: option.name }}
            pressed={editing === option.id}
            act={() => (editing = editing === option.id ? undefined : option.id)}
          />
          {#if editing === option.id}
            <OptionEditor
              {option}
              form={view.uuid}
              onchange={(change) =>
                change.slot === undefined
                  ? actions.changeItem(option.id, change)
                  : actions.placeOption(option.id, change.slot)}
            >
              <Button label="sheet.toHotbar" act={() => actions.toHotbar(option.id)} />
              <Button label="common.delete" act={() => actions.removeItem(option.id)} />
            </OptionEditor>
          {/if}
        {/if}
      {:else if view.editable && slot !== null}
        <span>
          <Field
            name="{view.uuid}.slot{slot}"
            label={t("sheet.writeOption", { slot })}
            inPlace
            onsubmit={(name) => !name || actions.addOption({ name, effect: "" }, slot)}
          />
        </span>
        {#if slot === firstEmpty}
          <div class="ot-row ot-wide">
            {#each library.filter((idea) => idea.slot === slot) as idea (idea.id)}
              <button type="button" class="ot-button" title={idea.effect} onclick={() => actions.addOption(idea, slot)}>
                {idea.name}
              </button>
            {/each}
          </div>
        {/if}
      {:else}<small>{t("flow.empty")}</small>{/if}
    </li>
  {/each}
</ul>
