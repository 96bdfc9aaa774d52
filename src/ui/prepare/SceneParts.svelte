<!-- Shows what a prepared scene brings on stage with it: its cast, its picture and its clocks. -->
<script lang="ts">
  import { recordOf, storyElements } from "../../rules/cast/records.ts";
  import { ELEMENT_KINDS } from "../../rules/cast/state.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { preparedBy } from "../../rules/preparation/access.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { castOf } from "../../rules/story/look.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Picture from "../parts/Picture.svelte";
  import PicturePicker from "../parts/PicturePicker.svelte";

  const { live, send, t } = getUi();
  /** A longer list would be no use, and the newest elements are the likeliest. */
  const MOST_OFFERED = 300;
  const { item, edits }: { item: Prepared; edits: boolean } = $props();
  const { id, name, picture } = $derived(item);
  const { table, sender } = $derived(live.view);
  const prepared = $derived(
    preparedBy(table, sender.user).filter(({ kind }) => ELEMENT_KINDS.some((each) => each === kind)),
  );
  const castIds = $derived(item.castIds ?? castOf(table, item).map((each) => each.id));
  const cast = $derived(castIds.flatMap((each) => recordOf(table, each) ?? byId(prepared, each) ?? []));
  const offered = $derived.by(() => {
    const played = table.characters.filter((each) => table.seats.some(({ character }) => character === each.id));
    const living = storyElements(table).filter(({ status }) => !status);
    const all = new Map([...played, ...prepared, ...living.slice(-MOST_OFFERED)].map((each) => [each.id, each.name]));
    return [...all].filter(([each]) => !castIds.includes(each)).sort(([, a], [, b]) => a.localeCompare(b));
  });
  let picturing = $state(false);

  const recast = (ids: string[]): Promise<boolean> =>
    send({ type: "revisePrepared", item: id, change: { castIds: ids } });

  /** The list goes back to its heading, ready for the next name. */
  function add(member: string): false {
    if (member) void recast([...castIds, member]);
    return false;
  }
</script>

{#if picture}<Picture of={{ name, kind: "place", note: item.text, picture }} class="ot-cover" />{/if}
<div class="ot-row" role="group" aria-label={t("story.inScene")}>
  {#each cast as member (member.id)}
    <span class="ot-member">
      {member.name}
      {#if edits}
        <Button
          icon="×"
          label="common.remove"
          data={{ name: member.name }}
          act={() => recast(castIds.filter((each) => each !== member.id))}
        />
      {/if}
    </span>
  {/each}
</div>
{#if edits}
  <div class="ot-row">
    {#if offered.length}
      <Choice
        label={t("prepare.addToCast")}
        options={[["", t("prepare.addToCast")], ...offered]}
        value=""
        onchange={add}
      />
    {/if}
    <Button label="prepare.picture" pressed={picturing} act={() => (picturing = !picturing)} />
  </div>
  {#if picturing}
    <PicturePicker
      form={id}
      of={{ name, kind: "place", note: item.text, picture }}
      onpick={(chosen: string) => send({ type: "revisePrepared", item: id, change: { picture: chosen } })}
    />
  {/if}
{/if}
