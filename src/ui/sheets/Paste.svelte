<script lang="ts">
  import { readCharacter } from "../../rules/typed-traits.ts";
  import { drafts, setDraft } from "../drafts.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import { ratingWords } from "../typed.ts";
  import { ratingName, t } from "../words.ts";
  import type { ActorActions, ActorView } from "./sheet.ts";

  const LONGEST = 20_000;
  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const key = $derived(`${view.uuid}.paste`);
  const text = $derived(drafts[key] ?? "");
  const { traits, unread, ...about } = $derived(readCharacter(text.length > LONGEST ? "" : text, ratingWords()));

  async function accept(): Promise<void> {
    // What was not understood stays in the box, to be mended.
    const rest = unread.map((line) => line.text).join("\n");
    const [stored, added] = await Promise.all([actions.change({ ...about }), actions.addTraits(traits)]);
    if (stored && added) setDraft(key, rest);
  }
</script>

<details>
  <summary>{t("sheet.paste")}</summary>
  <textarea
    rows="4"
    aria-label={t("sheet.paste")}
    placeholder={t("sheet.pasteExample", { great: ratingName(3), good: ratingName(2) })}
    value={text}
    oninput={(event) => setDraft(key, event.currentTarget.value)}></textarea>
  <div class="ot-stack" aria-live="polite">
    {#if text.length > LONGEST}<p class="ot-notice">
        {t("refusal.tooLong", { field: t("sheet.paste"), max: LONGEST })}
      </p>{/if}
    {#if about.name ?? about.concept}<p><b>{about.name}</b> {about.concept}</p>{/if}
    <div class="ot-row">
      {#each traits as trait, i (i)}<Chip {trait} />{/each}
    </div>
    {#each unread as line, i (i)}<p class="ot-notice">{t("sheet.unreadLine", line)}</p>{/each}
  </div>
  {#if traits.length}<Button label="sheet.usePasted" data={{ count: traits.length }} main act={accept} />{/if}
</details>
