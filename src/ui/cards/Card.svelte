<script lang="ts">
  import type { Component } from "svelte";
  import { byId } from "../../rules/core/lists.ts";
  import { openProcedures } from "../../rules/core/procedures.ts";
  import { getUi } from "../context.ts";
  import VoteCard from "./VoteCard.svelte";

  type AnyCard = Component<{ procedure: object }>;
  /** The cards are not listed with the rulesets' other screens, so that the stage can open without their code. */
  const CARDS = import.meta.glob<AnyCard>("../*/card.ts", { eager: true, import: "default" });

  const { live } = getUi();
  const { id }: { id: string } = $props();
  const open = $derived(byId(openProcedures(live.table), id));
  const procedure = $derived(open && live.table[open.kind]);
  // Each card goes with the state under its own kind, which the compiler cannot follow through a lookup.
  const Card = $derived(open && (open.kind === "vote" ? (VoteCard as AnyCard) : CARDS[`../${open.ruleset}/card.ts`]));
</script>

{#if procedure}<Card {procedure} />{/if}
