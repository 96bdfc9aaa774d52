<script lang="ts">
  import { openProcedures } from "../../rules/core/procedures.ts";
  import { chairIsIdle, present, seated } from "../../rules/table/circle.ts";
  import Card from "../cards/Card.svelte";
  import { setDraft } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { t } from "../words.ts";
  import type { Desk } from "./desk.ts";
  import Prompts from "./Prompts.svelte";
  import Requests from "./Requests.svelte";
  import Scene from "./Scene.svelte";
  import StartSession from "./StartSession.svelte";

  const { desk, choose }: { desk: Desk; choose: () => void } = $props();
  const { table, players, unposted } = $derived(live.view);
  const { session, house, narrator } = $derived(table);
  const rotates = $derived(house.rotation !== "fixed");
  const mayMoveOn = $derived(live.presides || chairIsIdle(table));
  /** Last week's narrator may never have ended the session, and may not be here now. */
  const mayStart = $derived(mayMoveOn || !players.get(narrator ?? "")?.online || (rotates && session.phase !== "open"));
  const tooFew = $derived(rotates && seated(table).length < 2);
  let startingAt = $state<string>();
  const prepare = (): string => (startingAt = session.step);
</script>

<Prompts {choose} />
{#each openProcedures(table) as { id } (id)}
  <Card {id} />
  {#if unposted.includes(id)}<Button label="card.post" act={() => host.postCard(id)} />{/if}
{:else}
  {#if startingAt === session.step}
    <StartSession {desk} onclose={() => (startingAt = undefined)} />
  {:else if session.phase === "closed" || (session.phase === "informal" && !narrator)}
    <div class="ot-interval">
      <p class="ot-title">
        {t(session.phase === "closed" ? "table.sessionOver" : "session.gather", { number: session.number })}
      </p>
      <p>{t(tooFew ? "refusal.needsTwoSeats" : `house.${house.rotation}How`)}</p>
      {#if mayStart && !tooFew}<Button label="session.prepare" main act={prepare} />{/if}
      {#if session.phase === "closed"}<Button label="session.readRecap" act={() => setDraft("tab", "recap")} />
      {:else}<Button label="session.skip" act={{ type: "moveChair" }} />{/if}
    </div>
  {:else}
    <Scene />
    <div class="ot-row ot-foot">
      {#if mayMoveOn}
        <Button label="table.nextScene" main={session.phase === "open"} act={{ type: "nextScene" }} />
        <Button label="session.end" act={{ type: "endSession" }} />
        {#if rotates && present(table).length > 1}<Button label="table.redraw" act={{ type: "redraw" }} />{/if}
      {/if}
      {#if mayStart}
        <Button
          label={session.phase === "open" ? "session.prepareNext" : "session.prepare"}
          main={session.phase !== "open"}
          act={prepare}
        />
      {/if}
    </div>
  {/if}
{/each}
{#if openProcedures(table).length}<Requests />{/if}
