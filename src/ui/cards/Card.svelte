<script lang="ts">
  import { live } from "../live.svelte.ts";
  import ConflictCard from "./ConflictCard.svelte";
  import FlowCard from "./FlowCard.svelte";
  import QuestionCard from "./QuestionCard.svelte";
  import VoteCard from "./VoteCard.svelte";

  const { id }: { id: string } = $props();
  const { conflict, question, flow, vote } = $derived(live.table);
</script>

{#if conflict?.id === id}<ConflictCard {conflict} />
{:else if question?.id === id}<QuestionCard {question} />
{:else if flow?.id === id}<FlowCard {flow} />
{:else if vote?.id === id}<VoteCard {vote} />{/if}
