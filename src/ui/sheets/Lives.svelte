<!-- Shows a player's other characters, and the ways to part with this one. -->
<script lang="ts">
  import { fateOf, idOfSheet } from "../../rules/cast/records.ts";
  import type { PlayerCharacter } from "../../rules/cast/state.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Picture from "../parts/Picture.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import type { ActorActions, ActorView, OtherCharacter } from "../../client/sheets/types.ts";

  const { live, t } = getUi();

  interface Props {
    view: ActorView;
    others: OtherCharacter[];
    actions: ActorActions;
    blank: boolean;
  }
  const { view, others, actions, blank }: Props = $props();
  const { table, own } = $derived(live.view);
  const recordAt = (sheet: string): PlayerCharacter | undefined => byId(table.characters, idOfSheet(table, sheet));
  function fateAt(sheet: string): string | undefined {
    const record = recordAt(sheet);
    return record && fateOf(record);
  }
  const reason = $derived(
    live.whyNot({ type: "changeCharacter" }, own)?.code === "busy" ? t("refusal.busy") : undefined,
  );
  const data = $derived({ name: view.name });
  let remains = $state(true);
  let open = $state(false);
  let changing = false;

  /** Makes one change at a time, since each starts from the character that the last one left. */
  async function change(how: () => Promise<boolean>): Promise<void> {
    if (changing) return;
    changing = true;
    if (await how().finally(() => (changing = false))) open = false;
  }
</script>

{#if others.length || !blank}
  <details class="ot-lives" bind:open>
    <summary>{t("lives.title")}{others.length ? ` (${others.length + 1})` : ""}</summary>
    {#each others as { id, name: onSheet, picture, isLeftOver } (id)}
      {const fate = $derived(fateAt(id))}
      {const name = $derived((fate && recordAt(id)?.name) ?? onSheet)}
      <div class="ot-who">
        <Picture of={{ id: idOfSheet(table, id), name, kind: "person", picture }} />
        <span><b>{name}</b> <small>{fate ? t(`story.${fate}`) : isLeftOver ? t("lives.leftOver") : ""}</small></span>
        <Button label="sheet.play" data={{ name }} {reason} act={() => change(() => actions.playOther(id))} />
      </div>
    {/each}
    {#if !blank}
      <div class="ot-row">
        <Button label="lives.another" {reason} act={() => change(() => actions.startAnother())} />
      </div>
      {#if byId(table.seats, own) && !fateAt(view.id)}
        <div class="ot-row">
          <Button label="lives.retire" {data} {reason} act={() => change(() => actions.retire("retired", remains))} />
          <Button label="lives.lose" {data} {reason} act={() => change(() => actions.retire("dead", remains))} />
          <Toggle label={t("lives.remains")} on={remains} onchange={(on: boolean) => (remains = on)} />
        </div>
      {/if}
      <p><small>{t("lives.kept")}</small></p>
    {/if}
  </details>
{/if}
