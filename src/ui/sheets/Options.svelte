<script lang="ts">
  import { tick } from "svelte";
  import { reach, SLOTS } from "../../rules/flow/pairings.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import { percent, t } from "../words.ts";
  import OptionEditor from "./OptionEditor.svelte";
  import type { ActorActions, ActorView, ItemChange, SheetOption } from "./sheet.ts";

  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const rows = $derived([
    ...SLOTS.map((slot) => ({ slot, option: view.slots[slot] })),
    ...view.spares.map((option) => ({ slot: null, option })),
  ]);
  const chances = SLOTS.map((slot) => percent(reach(slot)));
  const firstEmpty = $derived(view.editable ? SLOTS.find((slot) => !view.slots[slot]) : undefined);
  const guided = $derived(firstEmpty !== undefined);
  let list = $state<HTMLElement>();
  let editing = $state<string>();
  let ideas = $state.raw<SheetOption[]>([]);
  let written = $state<number>();

  $effect(() => {
    if (guided) void actions.optionIdeas().then((found) => (ideas = found));
  });

  // A name that was just written wants its effect next, unless the player has moved on.
  $effect(() => {
    const option = view.slots[written ?? -1];
    if (!option) return;
    written = undefined;
    if (list?.ownerDocument.querySelector(":focus")) return;
    editing = option.id;
    void tick().then(() => list?.querySelector<HTMLElement>(".ot-editor textarea:nth-of-type(2)")?.focus());
  });

  function write(name: string, slot: number): Promise<boolean> | boolean {
    if (name && list?.querySelector(`[data-slot="${slot}"] textarea:focus`)) written = slot;
    return !name || actions.addOption({ name, effect: "", slot });
  }
</script>

<ul class="ot-options" bind:this={list}>
  {#each rows as { slot, option } (option?.id ?? slot)}
    <li
      data-slot={slot}
      draggable={option && editing !== option.id}
      ondragstart={(event) => option && editing !== option.id && actions.drag(event, option.id)}
    >
      {#if slot === null}
        <small class="ot-reach">{t("sheet.spare")}</small>
      {:else}
        {const label = $derived(t("sheet.reach", { chance: chances[slot] ?? "" }))}
        <span class="ot-reach" role="img" aria-label="{t('sheet.slot', { slot })}. {label}" title={label}>
          <b class="ot-slot">{slot}</b><small>{chances[slot]}</small>
        </span>
      {/if}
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
              option={{ ...option, slot }}
              form={view.uuid}
              onchange={(change: ItemChange, was?: string) => actions.changeItem(option.id, change, was)}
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
            onsubmit={(name: string) => write(name, slot)}
          />
        </span>
        {#if slot === firstEmpty}
          <div class="ot-row ot-wide ot-ideas">
            {#each ideas.filter((idea) => idea.slot === slot) as idea (idea.id)}
              <button type="button" class="ot-button" title={idea.effect} onclick={() => actions.addOption(idea)}>
                {idea.name}
              </button>
            {/each}
          </div>
        {/if}
      {:else}<small>{t("flow.empty")}</small>{/if}
    </li>
  {/each}
</ul>
