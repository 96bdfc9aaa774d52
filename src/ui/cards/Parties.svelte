<script lang="ts" generics="Entry extends Party">
  import type { Snippet } from "svelte";
  import { byId } from "../../rules/core/lists.ts";
  import { citeCommand } from "../../rules/core/procedures.ts";
  import type { Side } from "../../rules/core/values.ts";
  import type { Party } from "../../rules/table/party.ts";
  import type { Order } from "../host.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import { woundsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import { t } from "../words.ts";

  interface Props {
    /** On either side. */
    parties: readonly Entry[];
    side: Side;
    won?: boolean;
    /** How to join it, for as long as anyone can. */
    join: Order | false;
    /** No die has been rolled. */
    open: boolean;
    row: Snippet<[Entry]>;
    children?: Snippet;
  }
  const { parties, side, won, join, open, row, children }: Props = $props();
  const { table, players } = $derived(live.view);
</script>

<div class={["ot-side", won && "ot-on"]}>
  {#each parties.filter((party) => party.side === side) as party (party.id)}
    {const counted = $derived([...party.cites, ...(table.conflict?.wounds ?? [])])}
    {const wounds = $derived(
      woundsOf(table, players.get(party.id)?.character?.id ?? party.id).filter(({ id }) => !byId(counted, id)),
    )}
    {@render row(party)}
    {#if open && live.narrates && !party.narrates && wounds.length}
      <div class="ot-row">
        <small class="ot-wide">{t("card.wounds", { name: nameOf(party.id) })}</small>
        {#each wounds as wound (wound.id)}
          <Chip
            trait={wound}
            ruleset={table.question ? "fortune" : "orbit"}
            as="wound"
            onclick={() => send(citeCommand(table, [wound]))}
          />
        {/each}
      </div>
    {/if}
  {:else}
    <small>{t("card.nobody")}</small>
  {/each}
  {@render children?.()}
  {#if join && !byId(parties, live.me)}<Button label="card.join" act={join} />{/if}
</div>
