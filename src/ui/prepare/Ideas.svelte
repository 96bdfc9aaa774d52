<!-- Draws a name, a twist, a foe or a row of one of the setting's tables, which only the narrator sees until it is used. -->
<script lang="ts">
  import type { Suggester } from "../../client/services.ts";
  import type { Idea } from "../../prompts/ideas.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import Translated from "../parts/Translated.svelte";

  type Drawn = Idea & { language?: string };

  const { live, send, t } = getUi();
  const { ask }: { ask: <T>(draw: (suggester: Suggester) => Promise<T>) => Promise<T | undefined> } = $props();
  // An opponent consists of traits, so a table that uses none is offered none.
  const kinds = $derived(
    (["name", "complication", "opponent"] as const).filter((kind) => kind !== "opponent" || uses(live.table, "traits")),
  );
  let idea = $state.raw<Drawn | "spent">();
  const rowsDrawn: string[] = [];

  async function draw(how: (suggester: Suggester) => Promise<Drawn | undefined>): Promise<void> {
    idea = await ask(async (suggester) => (await how(suggester)) ?? "spent");
    if (typeof idea === "object" && idea.row) rowsDrawn.push(idea.row);
  }

  async function use(command: Command): Promise<void> {
    if (await send(command)) idea = undefined;
  }
</script>

<div class="ot-row ot-even ot-draws">
  {#each kinds as kind (kind)}<Button
      label="prompt.{kind}"
      repeats
      act={() => draw((each) => each.idea(kind))}
    />{/each}
  {#each live.table.setting.tables as { name, rows }, i (i)}
    <button
      type="button"
      class="ot-button"
      data-repeat="true"
      onclick={() => draw((each) => each.row(rows, rowsDrawn))}
    >
      {name}
    </button>
  {/each}
</div>
<div class="ot-stack" aria-live="polite">
  {#if idea === "spent"}<small>{t("prompt.spent")}</small>
  {:else if idea}
    {const { text, command, language, row } = $derived(idea)}
    <p lang={language}>
      <b>
        {#if row}<Prose {text} />{:else}{text}{/if}
      </b>
    </p>
    {#if language}<Translated {language} />{/if}
    <div class="ot-row">
      {#each (command.type === "establish" && command.traits) || [] as trait (trait.name)}<Chip {trait} />{/each}
      <Move
        label={command.type === "establish" ? "story.bringIn" : row ? "prompt.tell" : "prompt.happens"}
        {command}
        submit={use}
      />
    </div>
  {/if}
</div>
