<!-- The narrator puts a request in their own words, and gives it its kind, before it becomes canon. -->
<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import type { Table } from "../../rules/core/state.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { ELEMENT_KINDS, type StoryElement } from "../../rules/cast/state.ts";
  import { readRequest } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import { ratingWords } from "../typed.ts";

  const { drafts, host, live, nameOf, sayLinked, send, t } = getUi();
  const { request }: { request: Table["requests"][number] } = $props();
  const { id, seat, text } = $derived(request);
  const form = $derived(`${id}.wording`);
  const answers = $derived(live.offers({ type: "establish", request: id, name: ANY_TEXT }));
  let kinds = $state<HTMLElement>();

  function grant(words: string, kind: StoryElement["kind"]): Command {
    const read = uses(live.table, "traits") ? readRequest(words, ratingWords(host.translator)) : { name: words };
    return { type: "establish", request: id, ...read, kind };
  }

  /** Only the narrator can say what kind it is, so Enter keeps the words and moves on to that choice. */
  function toKinds(): boolean {
    kinds?.querySelector("button")?.focus();
    return false;
  }
</script>

<div class="ot-notice ot-request">
  <span><Prose text={sayLinked({ type: "requested", name: nameOf(seat), text })} /></span>
  {#if answers}
    <div class="ot-line">
      <Field name={form} label={t("story.reword")} value={text} onsubmit={toKinds} />
    </div>
    <div class="ot-row" role="group" aria-label={t("story.acceptAs")} bind:this={kinds}>
      <small>{t("story.acceptAs")}</small>
      {#each ELEMENT_KINDS as kind (kind)}
        <Move
          label="kind.{kind}"
          command={grant(drafts.get(form) ?? text, kind)}
          submit={(command: Command) => drafts.sendForm([form], () => send(command))}
        />
      {/each}
    </div>
  {/if}
  <Move label={answers ? "story.decline" : "common.cancel"} command={{ type: "decline", request: id }} />
</div>
