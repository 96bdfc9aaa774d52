<!-- Takes a line for an earlier place in the story. -->
<script lang="ts">
  import { getUi } from "../context.ts";
  import { focusField } from "../focus.ts";
  import Field from "../parts/Field.svelte";

  const { drafts, send, t } = getUi();
  let {
    session,
    scene,
    after,
    adding = $bindable(),
  }: { session: number; scene: number; after?: string; adding: boolean } = $props();
  const name = $derived(`${after ?? `${session}.${scene}`}.added`);

  async function add(text: string): Promise<boolean> {
    const isAdded = await send({ type: "addToScene", session, scene, after, text });
    if (isAdded) adding = false;
    return isAdded;
  }
</script>

{#if adding || drafts.get(name)}
  <div class="ot-line ot-add-line" oninput={() => (adding = true)} {@attach adding && focusField}>
    <Field {name} label={t("line.addHere")} long button="line.add" onsubmit={add} />
  </div>
{/if}
