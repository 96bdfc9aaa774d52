<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { elementFace } from "../../client/faces.ts";
  import type { StoryElement } from "../../rules/cast/state.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import { woundsOf } from "../offers.ts";
  import Secret from "../prepare/Secret.svelte";
  import CastRow from "./CastRow.svelte";
  import { tools } from "./later.svelte.ts";

  const { live, send, t } = getUi();
  const { element }: { element: StoryElement } = $props();
  const { id, name, note, status, traits } = $derived(element);
  const print = $derived.by(() => {
    const held = uses(live.table, "traits") ? [...woundsOf(live.table, id), ...traits].map((each) => each.name) : [];
    return [status && t(`story.${status}`), ...(held.length ? held : [inPlainWords(live.view, note)])].filter(Boolean);
  });
  const editable = $derived(live.offers({ type: "revise", element: id, change: {} }));
  const onpick = (picture: string): Promise<boolean> => send({ type: "revise", element: id, change: { picture } });
</script>

<CastRow face={elementFace(live.view, element)} print={print.join(" · ")} onpick={editable ? onpick : undefined}>
  {#snippet closed()}<Secret about={id} {name} invites={false} />{/snippet}
  {#if tools.code}<tools.code.Elements elements={[element]} />{/if}
</CastRow>
