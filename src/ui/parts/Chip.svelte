<script lang="ts">
  import type { Snippet } from "svelte";
  import { RULESETS, type RulesetId } from "../../rules/rulesets.ts";
  import { signed } from "../../story/wording/phrases.ts";
  import type { CiteStatus } from "../../story/cards/record.ts";
  import { getUi } from "../context.ts";
  import { pressable } from "./button.ts";

  const { host, ratingName, t } = getUi();

  interface Props {
    trait: { name: string; rating: number; weakness?: boolean | undefined };
    /** Says how the trait stands, which the chip also puts in words. */
    as?: "offer" | CiteStatus | undefined;
    ruleset?: RulesetId | undefined;
    /** Says what the trait counts for here. */
    worth?: number | undefined;
    /** Says whose trait it is, where that is not plain. */
    owner?: string | undefined;
    onclick?: (() => unknown) | undefined;
    /** Says why a click would be refused. */
    reason?: string | undefined;
    children?: Snippet;
  }
  const { trait, as, ruleset, worth, owner, onclick, reason, children }: Props = $props();
  const note = $derived(as && as !== "offer" ? as : trait.weakness && "weakness");
  const rating = $derived(ratingName(trait.rating, ruleset));
  const helpsOpponents = $derived(as === "wound" && ruleset && RULESETS[ruleset].woundsHelpOpponents);
</script>

{#snippet face()}
  <span class="ot-pips" data-rating={trait.rating} role="img" aria-label={rating} title={rating}></span>
  <span>
    {#if owner}<small class="ot-owner">{owner}</small>{/if}
    <span class="ot-chip-name">
      {trait.name}{#if note}&nbsp;<small>{t(`trait.${note}`)}</small>{/if}
    </span>
  </span>
  {#if worth}
    <b class="ot-worth">
      {signed(worth)}
      {#if helpsOpponents}<small>{t("question.forOtherSide")}</small>{/if}
    </b>
  {/if}
{/snippet}

<span
  class="ot-chip"
  translate="no"
  data-as={as}
  data-weakness={note === "weakness" && !(worth && worth > 0) ? "" : undefined}
>
  {#if onclick}<button type="button" {...pressable(host, onclick, reason)}>{@render face()}</button>{:else}<span>
      {@render face()}
    </span>{/if}
  {@render children?.()}
</span>
