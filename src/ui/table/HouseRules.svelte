<script lang="ts">
  import { RULESET_IDS } from "../../rules/rulesets.ts";
  import { houseIsOpen, ROTATIONS, type HouseRules } from "../../rules/table/house.ts";
  import { live, send } from "../live.svelte.ts";
  import Toggle from "../parts/Toggle.svelte";
  import { t } from "../words.ts";

  interface Props {
    /** The welcome holds its choices back until they are all made, and asks only the first two questions. */
    house?: HouseRules;
    onchange?: (change: Partial<HouseRules>) => unknown;
  }
  const { house: chosen, onchange = (house) => send({ type: "setHouse", house }) }: Props = $props();
  const house = $derived(chosen ?? live.table.house);
  const ORBIT_RULES = ["topUp", "sealed", "soakLimit"] as const;
</script>

{#if !live.presides && !houseIsOpen(live.table)}<small>{t("house.whoMay")}</small>{/if}
<h2>{t("house.rulesets")}</h2>
<div class="ot-choices" role="group" aria-label={t("house.rulesets")}>
  {#each RULESET_IDS as ruleset (ruleset)}
    <div data-ruleset={ruleset}>
      <Toggle
        label={t(`ruleset.${ruleset}`)}
        hint={t(`house.${ruleset}Hint`)}
        on={house.rulesets.includes(ruleset)}
        onchange={(on: boolean) =>
          onchange({ rulesets: RULESET_IDS.filter((each) => (each === ruleset ? on : house.rulesets.includes(each))) })}
      />
    </div>
  {/each}
</div>
<h2>{t("house.rotation")}</h2>
<div class="ot-choices" role="radiogroup" aria-label={t("house.rotation")}>
  {#each ROTATIONS as rotation (rotation)}
    <Toggle
      radio
      label={t(`house.${rotation}`)}
      hint={t(`house.${rotation}Hint`)}
      on={house.rotation === rotation}
      onchange={() => onchange({ rotation })}
    />
  {/each}
</div>
{#if !chosen && house.rulesets.includes("orbit")}
  <h2>{t("ruleset.orbit")}</h2>
  <div class="ot-choices">
    {#each ORBIT_RULES as rule (rule)}
      <Toggle
        label={t(`house.${rule}`)}
        hint={t(`house.${rule}Hint`)}
        on={house[rule]}
        onchange={(on: boolean) => onchange({ [rule]: on })}
      />
    {/each}
  </div>
{/if}
