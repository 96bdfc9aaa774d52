<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { RULESETS } from "../../rules/rulesets.ts";
  import { chairIsIdle } from "../../rules/table/circle.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import { RULESET_SCREENS, SCENE_ORDER } from "../rulesets.ts";
  import { t } from "../words.ts";
  import Elements from "./Elements.svelte";
  import Establish from "./Establish.svelte";
  import Requests from "./Requests.svelte";

  const { table, players } = $derived(live.view);
  const { scene, session, narrator, elements } = $derived(table);
  const starts = $derived(SCENE_ORDER.filter((ruleset) => live.offers(RULESETS[ruleset].open(""))));
  const staged = $derived(new Set(scene.elements));

  async function start(command: Command): Promise<void> {
    if (await send(command)) setDraft("stakes");
  }
</script>

{#if live.offers({ type: "nameScene", title: ANY_TEXT })}
  <div class="ot-title">
    <Field
      name="{session.number}.{scene.number}.title"
      label={t("table.nameScene")}
      value={scene.title}
      inPlace
      onsubmit={(title: string, was?: string) => send({ type: "nameScene", title, was })}
    />
  </div>
{:else}<p class="ot-title">{scene.title || t("table.scene", { number: scene.number })}</p>{/if}
{#if !live.narrates && (chairIsIdle(table) || !players.get(narrator ?? "")?.online)}
  <div class="ot-notice">
    <span>{t(narrator ? "table.narratorGone" : "event.chairMoved_empty", { name: nameOf(narrator) })}</span>
    <Move label="table.narrate" command={{ type: "moveChair" }} />
    {#if narrator}<StandIn seat={narrator} />{/if}
  </div>
{/if}
{#if starts.length}
  <div class="ot-stack ot-starts">
    <Field name="stakes" label={t("table.stakes")} />
    <div class="ot-row ot-even">
      {#each starts as ruleset (ruleset)}
        <span data-ruleset={ruleset}>
          <Move
            label={RULESET_SCREENS[ruleset].start}
            command={RULESETS[ruleset].open(drafts.stakes ?? "")}
            submit={start}
          />
        </span>
      {/each}
    </div>
  </div>
{/if}
<h2>{t("story.inScene")}</h2>
<Requests />
<Elements elements={elements.filter(({ id }) => staged.has(id))} />
<Establish />
