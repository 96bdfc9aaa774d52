<script lang="ts">
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Answer from "../endings/Answer.svelte";
  import { focusField } from "../focus.ts";
  import Button from "../parts/Button.svelte";
  import { intoView } from "../into-view.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import { turnTo } from "../places.ts";

  const { drafts, live, send, t } = getUi();
  const MOST_BRIEF = 4;

  /** Beside the story, only the latest threads are listed, and they are reworded in the World. */
  const { brief = false }: { brief?: boolean } = $props();
  const { threads } = $derived(live.table);
  const shown = $derived(brief ? threads.slice(-MOST_BRIEF) : threads);
  const writes = $derived(live.offers({ type: "openThread", text: ANY_TEXT }));
  let answering = $state<string>();
</script>

{#if threads.length || writes}
  <h2>{t("thread.title")}</h2>
  {#each shown as { id, text, session, scene }, i (id)}
    <div class="ot-thread" {@attach drafts.get("about") === id && intoView}>
      <div>
        {#if writes && !brief}
          <Field
            name="{id}.thread"
            label={t("thread.label", { number: i + 1 })}
            value={text}
            inPlace
            onsubmit={(words: string, was: string) => send({ type: "rewordThread", thread: id, text: words, was })}
          />
        {:else}<p><Prose {text} /></p>{/if}
        {#if !brief}<small>{t("thread.since", { session, scene })}</small>{/if}
      </div>
      {#if writes}
        <Button
          icon="✓"
          label="thread.resolve"
          data={{ text }}
          pressed={answering === id}
          act={() => (answering = answering === id ? undefined : id)}
        />
      {/if}
    </div>
    {#if writes && (answering === id || (drafts.get(`${id}.answer`) && !live.table.ending))}
      <div class="ot-answering" data-question {@attach answering === id && focusField}>
        <Answer thread={id} />
        {#if !drafts.get(`${id}.answer`)}<Move
            label="thread.noAnswer"
            command={{ type: "resolveThread", thread: id }}
          />{/if}
      </div>
    {/if}
  {/each}
  {#if threads.length > shown.length}
    <button type="button" class="ot-link" onclick={() => turnTo(drafts, "threads")}>
      {t("thread.all", { number: threads.length })}
    </button>
  {/if}
  {#if writes}
    <Field name="thread" label={t("thread.add")} onsubmit={(text: string) => send({ type: "openThread", text })} />
  {/if}
{/if}
