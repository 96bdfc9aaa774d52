<!-- Heads a session in the story. Anyone can give it a title and a summary. -->
<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import type { SessionStory } from "../../story/feed/types.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Field from "../parts/Field.svelte";
  import Prose from "../parts/Prose.svelte";

  const { live, send, t } = getUi();
  const { story }: { story: SessionStory } = $props();
  const { number: session, newer, damaged } = $derived(story);
  const note = $derived(byId(live.table.sessionNotes, String(session)));
  const writes = $derived(live.offers({ type: "noteSession", session, title: ANY_TEXT }));
</script>

<div class="ot-session-row">
  <p class="ot-eyebrow" role="heading" aria-level="2">{t("table.session", { number: session })}</p>
  {#each ["title", "summary"] as const as part (part)}
    <div class={part === "title" ? "ot-title" : "ot-description"}>
      {#if writes}
        <Field
          name="{session}.session.{part}"
          label={t(`line.${part}`, { number: session })}
          value={note?.[part] ?? ""}
          inPlace
          long={part === "summary"}
          onsubmit={(text: string, was: string) =>
            send({ type: "noteSession", session, [part]: text, was: { [part]: was } })}
        />
      {:else}<Prose text={note?.[part] ?? ""} />{/if}
    </div>
  {/each}
  {#if newer}<p class="ot-notice">{t("recap.newer")}</p>{/if}
  {#if damaged.length}<p class="ot-notice">{t("recap.damaged")}</p>{/if}
</div>
