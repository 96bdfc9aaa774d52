<!-- Leads a player through the end of the campaign: the open threads, their epilogue, and then the book. -->
<script lang="ts">
  import type { TableServices } from "../../client/services.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import Book from "../table/Book.svelte";
  import Answer from "./Answer.svelte";

  const { drafts, listOf, live, nameOf, send, t } = getUi();
  const { services, start }: { services: TableServices; start: (() => unknown) | undefined } = $props();
  const { threads, setting, session, ending } = $derived(live.table);
  const due = $derived(seated(live.table).filter(({ id }) => !ending?.told.includes(id)));
  const isDue = $derived(due.some(({ id }) => id === live.me));
  const form = $derived(`${live.me}.epilogue`);
  const left = $derived(`${session.step}.threadsLeft`);
  const questions = $derived(setting.epilogues.length ? setting.epilogues : [t("ending.prompt")]);
</script>

<div class="ot-side ot-ending" data-question role="group" aria-label={t("ending.title")}>
  {#if isDue && threads.length && !drafts.get(left)}
    <div class="ot-row">
      <h2>{t("ending.threads")}</h2>
      <Button label="ending.leave" act={() => drafts.set(left, "on")} />
    </div>
    {#each threads as { id, text } (id)}
      <div role="group" aria-labelledby="{id}-question">
        <p id="{id}-question"><Prose {text} /></p>
        <Answer thread={id} />
      </div>
    {/each}
  {:else if isDue}
    <div class="ot-row">
      <h2>{t("ending.epilogue")}</h2>
      {#if !drafts.get(form)}<Move label="ending.skip" command={{ type: "writeEpilogue" }} />{/if}
    </div>
    <ul>
      {#each questions as text, i (i)}<li><Prose {text} /></li>{/each}
    </ul>
    <div class="ot-line">
      <Field
        name={form}
        label={t("ending.write")}
        long
        button="write.send"
        onsubmit={(text: string) => send({ type: "writeEpilogue", text })}
      />
    </div>
  {:else}
    <p class="ot-title">{t("ending.theEnd")}</p>
    {#if due.length}<small>{t("ending.waiting", { names: listOf(due.map(({ id }) => nameOf(id))) })}</small>{/if}
    <div class="ot-row">
      <Book {services} />
      {#if start}<Button label="ending.playOn" act={start} />{/if}
    </div>
  {/if}
</div>
