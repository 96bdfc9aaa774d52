<script lang="ts">
  import { pairings, splitWith, type Split } from "../../rules/flow/pairings.ts";
  import { openNumbers, turnOrder, whoseTurn } from "../../rules/flow/round.ts";
  import type { Flow } from "../../rules/flow/state.ts";
  import type { FlowOption } from "../../rules/turn.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Die from "../parts/Die.svelte";
  import Field from "../parts/Field.svelte";
  import { t } from "../words.ts";

  const { flow, faces, mine }: { flow: Flow; faces: number[]; mine: boolean } = $props();
  const splits = $derived(pairings(faces));
  /** The die to be paired with the first; the other two make the second pair. */
  let partner = $state(1);
  let held = $state<number>();
  const split = $derived<Split>(flow.split ?? splitWith(faces, partner));
  const paired = $derived(flow.split ? partnerFor(flow.split) : partner);
  const pairs = $derived([[0, paired], [1, 2, 3].filter((die) => die !== paired)]);
  const numbers = $derived(openNumbers(flow, split));
  const improvised = $derived(`${flow.step}.improvised`);

  function partnerFor(wanted: Split): number {
    return [1, 2, 3].find((die) => splitWith(faces, die).join() === wanted.join()) ?? 1;
  }

  function optionOf(seat: string | undefined, number: number): FlowOption | undefined {
    return live.view.players.get(seat ?? "")?.character?.options[number];
  }

  /** Pairing two of dice 1 to 3 leaves the third with die 0; their indexes add up to 6. */
  function pick(die: number): void {
    if (held !== undefined && held !== die) partner = held && die ? 6 - held - die : held + die;
    held = held === undefined ? die : undefined;
  }

  function drop(event: DragEvent, die: number): void {
    event.preventDefault();
    event.stopPropagation();
    if (held !== undefined) pick(die);
  }

  function drag(event: DragEvent, die: number): void {
    event.dataTransfer?.setData("text/x-die", String(die));
    held = die;
  }
</script>

<div class="ot-row ot-pairs">
  {#each pairs as pair, i (i)}
    <span>
      {#each pair as die (die)}
        {#if mine && !flow.split}
          <button
            type="button"
            draggable="true"
            aria-pressed={held === die}
            onclick={() => pick(die)}
            ondragstart={(event) => drag(event, die)}
            ondragend={() => (held = undefined)}
            ondrop={(event) => drop(event, die)}
          >
            <Die face={faces[die] ?? 1} />
          </button>
        {:else}<Die face={faces[die] ?? 1} />{/if}
      {/each}
      <b class="ot-slot">{Math.abs((faces[pair[0] ?? 0] ?? 0) - (faces[pair[1] ?? 0] ?? 0))}</b>
    </span>
  {/each}
</div>

{#if !flow.split}
  {#if mine && splits.length > 1}<small>{t("flow.splitHint")}</small>{/if}
  <div class="ot-stack" role="radiogroup" aria-label={t("stage.split")}>
    {#each splits as each (each.join())}
      <button
        type="button"
        class="ot-split"
        role="radio"
        aria-checked={each.join() === split.join()}
        onclick={() => (partner = partnerFor(each))}
      >
        <span></span>
        {#each each as number, i (i)}<b class="ot-slot">{number}</b>{/each}
        {#each new Set(turnOrder(flow)) as seat (seat)}
          <b>{nameOf(seat)}</b>
          {#each each as number, i (i)}
            <span title={optionOf(seat, number)?.effect}>{optionOf(seat, number)?.name ?? t("flow.empty")}</span>
          {/each}
        {/each}
      </button>
    {/each}
  </div>
{/if}

{#if mine}
  <div class="ot-controls">
    {#if numbers.some((number) => !optionOf(live.me, number))}<Field
        name={improvised}
        label={t("flow.improvise")}
      />{/if}
    {#each numbers as number (number)}
      {const option = $derived(optionOf(whoseTurn(flow), number))}
      <button
        type="button"
        class="ot-option"
        onclick={() => send({ type: "trigger", number, split, improvised: drafts[improvised] })}
      >
        <b class="ot-slot">{number}</b>
        <span><b>{option?.name ?? t("flow.improvised")}</b><small>{option?.effect}</small></span>
      </button>
    {/each}
    <Button label="flow.pass" act={{ type: "pass", split }} />
  </div>
{/if}
