<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { citeCommand } from "../../rules/core/procedures.ts";
  import type { RulesetId } from "../../rules/rulesets.ts";
  import type { Offered } from "../../rules/table/citing.ts";
  import { citeId, type Cite } from "../../rules/table/party.ts";
  import { host } from "../host.ts";
  import { live, send } from "../live.svelte.ts";
  import { traitsOf, woundsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Field from "../parts/Field.svelte";
  import { typedElement } from "../typed.ts";
  import { t } from "../words.ts";

  const { used, ruleset }: { used: readonly Pick<Cite, "id">[]; ruleset: RulesetId } = $props();
  const { table, players } = $derived(live.view);
  const character = $derived(players.get(live.me)?.character);
  const isFree = ({ id = "", owner }: Offered): boolean => !byId(used, id) && !byId(used, citeId(owner.id ?? "", id));
  const groups = $derived(
    (live.narrates
      ? table.scene.elements.flatMap((id) => byId(table.elements, id) ?? []).map((e) => ({ ...e, traits: traitsOf(e) }))
      : [{ id: character?.id ?? live.me, name: t("card.offers"), traits: character?.traits ?? [] }]
    )
      .map(({ id, name, traits }) => ({
        id,
        name,
        traits: traits.filter(isFree),
        wounds: woundsOf(table, id).filter(isFree),
      }))
      .filter(({ traits, wounds }) => traits.length + wounds.length),
  );
  const bringInTokens = $derived(live.narrates && host.bringInTokens());

  const cite = (traits: Offered[]): Promise<boolean> => send(citeCommand(table, traits));

  function makeUp(line: string): Promise<boolean> | boolean {
    const element = line && typedElement(line);
    if (!element) return false;
    const { name, traits } = element;
    return traits.length
      ? cite(traits.map((trait) => ({ ...trait, owner: { name } })))
      : send({ type: "establish", name });
  }
</script>

{#each groups as { id, name, traits, wounds } (id)}
  <div class="ot-row">
    <small class="ot-wide">{name}</small>
    {#each [...traits, ...wounds] as trait (trait.id)}
      <Chip {trait} {ruleset} as={wounds.includes(trait) ? "wound" : "offer"} onclick={() => cite([trait])} />
    {/each}
  </div>
{/each}
{#if live.narrates}
  <Field name="makeUp" label={t("card.makeUp")} onsubmit={makeUp} />
  {#if bringInTokens}<Button label="story.tokens" act={bringInTokens} />{/if}
{/if}
