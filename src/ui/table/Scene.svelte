<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { chairIsIdle, plays } from "../../rules/table/circle.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import { OPENERS } from "../openers.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import { t } from "../words.ts";
  import Elements from "./Elements.svelte";
  import Establish from "./Establish.svelte";
  import Requests from "./Requests.svelte";

  const STARTS = [
    ["fortune", "table.ask", OPENERS.fortune],
    ["orbit", "table.openConflict", OPENERS.orbit],
    ["flow", "table.startFlow", OPENERS.flow],
  ] as const;
  const { table, players } = $derived(live.view);
  const { scene, session, narrator, elements } = $derived(table);
  const starts = $derived(STARTS.filter(([ruleset]) => plays(table, ruleset) && (ruleset !== "flow" || live.presides)));
  const staged = $derived(new Set(scene.elements));

  async function start(order: (text: string) => Command): Promise<void> {
    if (await send(order(drafts.stakes ?? ""))) setDraft("stakes");
  }
</script>

{#if live.presides}
  <div class="ot-title">
    <Field
      name="{session.number}.{scene.number}.title"
      label={t("table.nameScene")}
      value={scene.title}
      inPlace
      onsubmit={(title: string) => send({ type: "nameScene", title })}
    />
  </div>
{:else}<p class="ot-title">{scene.title || t("table.scene", { number: scene.number })}</p>{/if}
{#if !live.narrates && (chairIsIdle(table) || !players.get(narrator ?? "")?.online)}
  <div class="ot-notice">
    <span>{t(narrator ? "table.narratorGone" : "event.chairMoved_empty", { name: nameOf(narrator) })}</span>
    {#if table.house.rotation !== "fixed" || !narrator}<Button label="table.narrate" act={{ type: "moveChair" }} />{/if}
    {#if narrator}<StandIn seat={narrator} />{/if}
  </div>
{/if}
{#if starts.length}
  <div class="ot-stack ot-starts">
    <Field name="stakes" label={t("table.stakes")} />
    <div class="ot-row ot-even">
      {#each starts as [ruleset, label, order] (ruleset)}
        <span data-ruleset={ruleset}><Button {label} act={() => start(order)} /></span>
      {/each}
    </div>
  </div>
{/if}
<h2>{t("story.inScene")}</h2>
<Requests />
<Elements elements={elements.filter(({ id }) => staged.has(id))} />
<Establish />
