<script lang="ts">
  import { signed } from "../../story/wording/phrases.ts";
  import type { LedgerLine, SessionLedger } from "../../story/feed/ledger.ts";
  import { seatFace } from "../../client/faces.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Picture from "../parts/Picture.svelte";
  import Points from "../parts/Points.svelte";

  const { live, say, t } = getUi();
  const PAGE = 60;
  const { story }: { story: SessionLedger } = $props();
  let shown = $state(PAGE);
  /** The rows run from the newest down to what each pool held at the start, which is in no scene. */
  const rows: LedgerLine[] = $derived([
    ...story.ledger.toReversed(),
    ...story.pools.flatMap(({ seat, name, opening }) =>
      opening ? { seat, name, scene: 0, cause: [], change: { story: 0, bonus: 0 }, balance: opening } : [],
    ),
  ]);
</script>

<table class="ot-ledger">
  <thead>
    <tr>
      {#each ["cause", "change", "balance"] as column (column)}<th>{t(`ledger.${column}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, shown) as { seat, name, scene, cause, change, balance }, i (i)}
      {#if !i || scene !== rows[i - 1]?.scene}
        <tr>
          <th colspan="3">
            {scene === undefined ? t("recap.between") : t(scene ? "table.scene" : "ledger.opening", { number: scene })}
          </th>
        </tr>
      {/if}
      <tr>
        <td>
          <div class="ot-who">
            <Picture of={seatFace(live.view, seat)} />
            <span><b>{name}</b> <small>{cause.map(say).join(" ")}</small></span>
          </div>
        </td>
        <td data-falls={change.story + change.bonus < 0}>
          {change.story ? signed(change.story) : ""}
          {#if change.bonus}<small>{t("ledger.bonus", { amount: signed(change.bonus) })}</small>{/if}
        </td>
        <td><Points pool={balance} /></td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
