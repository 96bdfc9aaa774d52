<!-- Asks a player for the last words and the legacy of their character who has died. -->
<script lang="ts">
  import type { PlayerCharacter } from "../../rules/cast/state.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";

  const { drafts, send, t } = getUi();
  const { character }: { character: PlayerCharacter } = $props();
  const { id, name } = $derived(character);
  const forms = $derived([`${id}.lastWords`, `${id}.legacy`]);
  const [lastWords, legacy] = $derived(forms.map((form) => drafts.onScreen(form, "")));
  const isAnswered = $derived(Boolean(lastWords) || Boolean(legacy));

  const answer = (): Promise<void> =>
    drafts.sendForm(forms, () => send({ type: "farewell", character: id, lastWords, legacy }));
</script>

<div class="ot-notice ot-ask ot-controls" data-question role="group" aria-label={t("farewell.title", { name })}>
  <span>{t("farewell.title", { name })}</span>
  <Field name="{id}.lastWords" label={t("farewell.lastWords", { name })} readers="all" long />
  <Field name="{id}.legacy" label={t("farewell.legacy", { name })} readers="all" long />
  <Button label={isAnswered ? "write.send" : "ending.skip"} main={isAnswered} act={answer} />
</div>
