<script lang="ts">
  import { openProcedures } from "../../rules/procedure.ts";
  import { plays } from "../../rules/table/circle.ts";
  import { chairIsIdle } from "../../rules/table/sessions.ts";
  import Card from "../cards/Card.svelte";
  import { host } from "../host.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Notices from "../parts/Notices.svelte";
  import Undo from "../parts/Undo.svelte";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { t } from "../words.ts";
  import type { Desk } from "./desk.ts";
  import Element from "./Element.svelte";
  import Requests from "./Requests.svelte";
  import StartSession from "./StartSession.svelte";

  const { desk }: { desk: Desk } = $props();
  const { table, players, user, unposted } = $derived(live.view);
  const { scene, session, house } = $derived(table);
  const open = $derived(openProcedures(table));
  const character = $derived(players.get(user)?.character);
  const mayMoveOn = $derived(live.presides || chairIsIdle(table));
  let startingAt = $state<string>();

  async function start(order: (text: string) => Parameters<typeof send>[0]): Promise<void> {
    if (await send(order(drafts.stakes ?? ""))) setDraft("stakes");
  }
</script>

{#if character && !character.traits.length && !character.options.some(Boolean)}
  <div class="ot-notice">
    <span>{t("welcome.blank")}</span>
    <Button label="welcome.fillIn" main act={() => host.openSheet(character.id)} />
  </div>
{/if}

{#each open as { id } (id)}
  <Card {id} />
  {#if unposted.includes(id)}<Button label="card.post" act={() => host.postCard(id)} />{/if}
{:else}
  <Notices />
  {#if startingAt === session.step}
    <StartSession {desk} oncancel={() => (startingAt = undefined)} />
  {:else}
    {#if session.phase !== "open"}<Button label="session.prepare" main act={() => (startingAt = session.step)} />{/if}
    {#if live.presides}
      <div class="ot-title">
        <Field
          name="{scene.number}.title"
          label={t("table.nameScene")}
          value={scene.title}
          inPlace
          onsubmit={(title) => send({ type: "nameScene", title })}
        />
      </div>
    {:else if scene.title}<p class="ot-title">{scene.title}</p>{/if}
    <div class="ot-stack ot-starts">
      <Field name="stakes" label={t("table.stakes")} />
      <div class="ot-row ot-even">
        {#if plays(table, "fortune")}
          <span data-ruleset="fortune">
            <Button label="table.ask" act={() => start((attempt) => ({ type: "ask", attempt }))} />
          </span>
        {/if}
        {#if plays(table, "orbit")}
          <span data-ruleset="orbit">
            <Button
              label="table.openConflict"
              act={() => start((intention) => ({ type: "openConflict", intention }))}
            />
          </span>
        {/if}
        {#if plays(table, "flow") && live.presides}
          <span data-ruleset="flow">
            <Button label="table.startFlow" act={() => start((text) => ({ type: "startFlow", scene: text }))} />
          </span>
        {/if}
      </div>
    </div>
    {#if scene.elements.length}<h2>{t("story.inScene")}</h2>{/if}
    {#each table.elements.filter(({ id }) => scene.elements.includes(id)) as element (element.id)}<Element
        {element}
      />{/each}
    <Requests />
    <div class="ot-row ot-foot">
      {#if mayMoveOn}
        <Button label="table.nextScene" main={session.phase === "open"} act={{ type: "nextScene" }} />
        {#if session.phase !== "closed"}<Button label="session.end" act={{ type: "endSession" }} />{/if}
        {#if house.rotation !== "fixed"}<Button label="table.redraw" act={{ type: "redraw" }} />{/if}
      {/if}
      {#if session.phase === "open"}<Button label="session.prepareNext" act={() => (startingAt = session.step)} />{/if}
    </div>
    <Undo />
  {/if}
{/each}
