<!-- Shows the narrator what the scene could be, and whom it is about. -->
<script lang="ts">
  import { messageOf, report } from "../../report.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { woundsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Prose from "../parts/Prose.svelte";
  import Framing from "../prepare/Framing.svelte";
  import Ideas from "../prepare/Ideas.svelte";
  import type { Suggester, TableServices } from "../../client/services.ts";
  import { isBlank } from "./interval.ts";

  const { host, listOf, live, t } = getUi();
  const { services }: { services: TableServices } = $props();
  const { table, players } = $derived(live.view);
  const { scene, session } = $derived(table);
  const helps = $derived(live.narrates && live.offers({ type: "frameScene", title: "", text: ANY_TEXT }));
  const heroes = $derived(
    (scene.spotlight ? [scene.spotlight] : scene.actors).flatMap((seat) => players.get(seat)?.character ?? []),
  );
  /** A suggestion may quote words that have since been struck, so it is drawn again after each strike. */
  const sources = $derived(table.struck.length);
  const thisScene = $derived(`${session.number}.${scene.number}`);
  /**
   * This is the scene in which the narrator asked for a suggestion. A scene that nobody has described gets one
   * unasked.
   */
  let askedIn = $state<string>();

  async function ask<T>(draw: (suggester: Suggester) => Promise<T>): Promise<T | undefined> {
    try {
      return await draw(await services.suggester());
    } catch (error) {
      report("The prompt tables could not be loaded", error);
      host.warn(t("status.choreFailed", { cause: messageOf(error) }));
      return undefined;
    }
  }
</script>

{#if helps}
  <div class="ot-stack ot-help">
    <h2>{t("prompt.title")} <small>{t("prompt.private")}</small></h2>
    {#if isBlank(table) || askedIn === thisScene}
      {#key `${thisScene} ${scene.spotlight ?? ""} ${sources}`}<Framing
          {ask}
          onused={() => (askedIn = undefined)}
        />{/key}
    {:else}<Button label="prompt.suggest" act={() => (askedIn = thisScene)} />{/if}
    {#key sources}<Ideas {ask} />{/key}
    {#each heroes as hero (hero.id)}
      {const rows = $derived([
        ["sheet.want", hero.want],
        ["trait.weakness", listOf(hero.traits.flatMap(({ name, weakness }) => (weakness ? name : [])))],
        ["sheet.wounds", listOf(woundsOf(table, hero.id).map(({ name }) => name))],
        ["sheet.bonds", hero.bonds.replaceAll("\n", " ")],
      ] as const)}
      <details open={heroes.length === 1}>
        <summary>{hero.name}</summary>
        {#each rows as [label, text] (label)}
          {#if text}<p><small>{t(label)}</small> <Prose {text} /></p>{/if}
        {/each}
      </details>
    {/each}
  </div>
{/if}
