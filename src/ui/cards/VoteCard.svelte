<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { seated, votersLeft } from "../../rules/table/circle.ts";
  import { VOTE_REWARD, type Vote } from "../../rules/table/state.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Who from "../parts/Who.svelte";
  import { signed, t } from "../words.ts";
  import Frame from "./Frame.svelte";

  const { vote }: { vote: Vote } = $props();
  const ballot = $derived(byId(vote.ballots, live.me));
  const why = $derived(`${vote.id}.${live.me}.reason`);
  const allIn = $derived(!votersLeft(live.table).length);

  const cast = (nominee: string | null): Promise<boolean> =>
    send({ type: "vote", nominee, reason: drafts[why] ?? ballot?.reason });
</script>

<Frame id={vote.id}>
  <p class="ot-verdict">{t("vote.question")} <small>{t("vote.worth", { points: VOTE_REWARD })}</small></p>
  <div class="ot-side">
    {#each seated(live.table) as { id } (id)}
      {const backers = $derived(vote.ballots.filter(({ nominee }) => nominee === id))}
      <Who seat={id}>
        <b class="ot-standing">{backers.length ? signed(backers.length * VOTE_REWARD) : ""}</b>
        {#if id !== live.me}
          <Button
            icon={ballot?.nominee === id ? "★" : "☆"}
            label="vote.for"
            data={{ name: nameOf(id) }}
            pressed={ballot?.nominee === id}
            act={() => cast(id)}
          />
        {/if}
      </Who>
      {#each backers as { id: voter, reason } (voter)}<small>
          ★ {nameOf(voter)}
          {#if reason}<q>{reason}</q>{/if}
        </small>{/each}
    {/each}
  </div>
  {#snippet controls()}
    <Field
      name={why}
      label={t("vote.reason")}
      value={ballot?.reason ?? ""}
      inPlace
      onsubmit={() => (ballot?.nominee ? cast(ballot.nominee) : false)}
    />
    <div class="ot-row ot-even">
      <Button label="vote.withhold" pressed={ballot?.nominee === null} act={() => cast(null)} />
      {#if allIn || live.presides}<Button label="vote.close" main={allIn} act={{ type: "closeVote" }} />{/if}
    </div>
  {/snippet}
</Frame>
