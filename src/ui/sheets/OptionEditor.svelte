<script lang="ts">
  import type { Snippet } from "svelte";
  import { SLOTS } from "../../rules/flow/pairings.ts";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import { t } from "../words.ts";
  import type { ItemChange, SheetOption } from "./sheet.ts";

  interface Props {
    option: SheetOption;
    form: string;
    onchange: (change: ItemChange) => Promise<boolean>;
    children?: Snippet;
  }
  const { option, form, onchange, children }: Props = $props();
  const SPARE = -1;
  const slots = [
    ...SLOTS.map((slot) => [slot, t("sheet.slot", { slot })] as const),
    [SPARE, t("sheet.spare")] as const,
  ];
</script>

<div class="ot-row ot-editor">
  <Field
    name="{form}.{option.id}.name"
    label={t("sheet.name")}
    value={option.name}
    inPlace
    onsubmit={(name) => onchange({ name })}
  />
  <Field
    name="{form}.{option.id}.effect"
    label={t("sheet.effect")}
    value={option.effect}
    inPlace
    onsubmit={(effect) => onchange({ effect })}
  />
  <Choice
    label={t("sheet.slotChoice")}
    options={slots}
    value={option.slot ?? SPARE}
    onchange={(slot) => onchange({ slot: slot === SPARE ? null : slot })}
  />
  {@render children?.()}
</div>
