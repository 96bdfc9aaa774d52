<!-- The ways to settle what happens next, each with what it is for. -->
<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { RULESETS } from "../../rules/rulesets.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { live, send } from "../live.svelte.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import { RULESET_SCREENS, SCENE_ORDER } from "../rulesets.ts";
  import { t } from "../words.ts";
  import { isInterval } from "./interval.ts";

  const starts = $derived(SCENE_ORDER.filter((ruleset) => live.offers(RULESETS[ruleset].open(""))));
  const main = $derived(live.table.house.rulesets.find((ruleset) => starts.includes(ruleset)));

  async function start(command: Command): Promise<void> {
    if (await send(command)) setDraft("stakes");
  }
</script>

{#if starts.length && !isInterval(live.table)}
  <div class="ot-starts">
    <Field name="stakes" label={t("table.stakes")} />
    {#each starts as ruleset (ruleset)}
      <span data-ruleset={ruleset}>
        <Move
          label={RULESET_SCREENS[ruleset].start}
          main={ruleset === main}
          command={RULESETS[ruleset].open(drafts.stakes ?? "")}
          submit={start}
        />
        <small>{t(`table.${ruleset}For`)}</small>
      </span>
    {/each}
  </div>
{/if}
