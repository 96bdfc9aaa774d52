<script lang="ts">
  import type { Snippet } from "svelte";
  import { RATINGS } from "../../rules/values.ts";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import { ratingName, t } from "../words.ts";
  import type { ItemChange, SheetTrait } from "./sheet.ts";

  interface Props {
    trait: SheetTrait;
    form: string;
    onchange: (change: ItemChange) => Promise<boolean>;
    children?: Snippet;
  }
  const { trait, form, onchange, children }: Props = $props();
</script>

<div class="ot-row ot-editor">
  <Field
    name="{form}.{trait.id}.name"
    label={t("sheet.name")}
    value={trait.name}
    inPlace
    onsubmit={(name) => onchange({ name })}
  />
  <Choice
    label={t("trait.rating")}
    options={RATINGS.map((r) => [r, ratingName(r)] as const)}
    value={trait.rating}
    onchange={(rating) => onchange({ rating })}
  />
  <Toggle label={t("trait.weakness")} on={trait.weakness} onchange={(weakness) => onchange({ weakness })} />
  <div class="ot-row ot-wide">{@render children?.()}</div>
</div>
