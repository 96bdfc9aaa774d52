<!-- Shows a finished card as one sentence, which unfolds to its traits, its dice and its rounds. -->
<script lang="ts">
  import { sum } from "../../rules/core/lists.ts";
  import type { FinishedCard } from "../../story/feed/types.ts";
  import { RULESET_WORDING } from "../../story/wording/rulesets.ts";
  import { signed } from "../../story/wording/phrases.ts";
  import { getUi } from "../context.ts";
  import Chip from "../parts/Chip.svelte";
  import Die from "../parts/Die.svelte";
  import Translatable from "../parts/Translatable.svelte";

  const { say, sayLinked, t } = getUi();
  const { card }: { card: FinishedCard } = $props();
  const { ruleset, procedure, sentence, score, details, parts, rolls } = $derived(card);
  let open = $state(false);
</script>

<div class="ot-card-line" data-ruleset={ruleset}>
  <p><b>{t(`card.${procedure}`)}</b> <Translatable text={sayLinked(sentence)} /></p>
  {#if details.length + parts.length + rolls.length}
    <button
      type="button"
      class="ot-unfold"
      aria-expanded={open}
      title={t("line.unfold")}
      onclick={() => (open = !open)}
    >
      {score ? say(score) : t("card.more")}
    </button>
  {/if}
  {#if open}
    <div class="ot-stack ot-unfolded">
      {#each parts as { name, traits = [], detail }, i (i)}
        <div class="ot-row">
          <b>{name}</b>
          {#each traits as [trait, rating, as, owner], j (j)}
            <Chip
              trait={{ name: trait, rating }}
              {ruleset}
              as={as || undefined}
              owner={owner === name ? undefined : owner}
            />
          {/each}
          {#if detail}<small><Translatable text={detail} /></small>{/if}
        </div>
      {/each}
      {#each rolls as { name, pools, force }, i (i)}
        {const thrown = $derived(RULESET_WORDING[ruleset].describeRoll(pools, sum(pools.flat(), Number)))}
        <div class="ot-row">
          <b>{name}</b>
          {#each thrown.pools as pool, j (j)}
            {#if j && pool.length}<small>{t("card.against")}</small>{/if}
            {#each pool as { face, mark }, k (k)}<Die {face} {mark} />{/each}
          {/each}
          {#if force !== undefined}<small>{t("conflict.force")} {signed(force)}</small>{/if}
          {#if thrown.verdict}<small>{say(thrown.verdict)}</small>{/if}
        </div>
      {/each}
      {#each details as line, i (i)}<p data-line={line.type}><Translatable text={sayLinked(line)} /></p>{/each}
    </div>
  {/if}
</div>
