<!-- Shows the back of a face-down item that this player has not read. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import { byId } from "../../rules/core/lists.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import Readers from "./Readers.svelte";

  const { live, t } = getUi();
  const { item }: { item: Prepared } = $props();
  const { kind, about, of, ending, group } = $derived(item);
  const what = $derived.by(() => {
    const { table } = live;
    const thread = byId(table.threads, about);
    const subject = recordOf(table, about) ?? table.setting.scenes.find(({ id }) => about && id === about);
    const name = thread ? inPlainWords(live.view, thread.text) : subject?.name;
    if (of === "premise") return t("secret.ofPremise");
    if (kind === "secret" && name) return t(of === "scene" ? "prepare.notesOf" : "prepare.secretOf", { name });
    const isElement = kind !== "note" && kind !== "scene" && kind !== "secret" && kind !== "clock";
    const sort = t(ending ? "ending.scene" : isElement ? `kind.${kind}` : `prepare.${kind}`);
    return [sort, name ?? group].filter(Boolean).join(" · ");
  });
</script>

<div class="ot-back" role="group" aria-label={what}>
  <span><b>{what}</b> <small><Readers items={[item]} /></small></span>
  <Move label="secret.read" hint={t("secret.readHint")} command={{ type: "readSecret", about: item.id }} />
</div>
