<script lang="ts">
  import { untrack } from "svelte";
  import { uses } from "../../rules/seats/house.ts";
  import { markWeakness } from "../../text/spread.ts";
  import { readCharacter } from "../../text/character.ts";
  import { getUi } from "../context.ts";
  import { growsWith } from "../grow.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import { ratingWords } from "../typed.ts";
  import type { ActorActions, ActorView } from "../../client/sheets/types.ts";

  const { drafts, host, live, ratingName, t } = getUi();
  const LONGEST = 20_000;
  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const key = $derived(`${view.id}.paste`);
  const text = $derived(drafts.get(key) ?? "");
  const read = $derived(
    readCharacter(text.length > LONGEST ? "" : text, ratingWords(host.translator), { guessName: !view.traits.length }),
  );
  const { unread, secret } = $derived(read);
  /** A narrator's character has no options, so those stay in the box. */
  const [options = [], unused = []] = $derived(view.npc ? [[], read.options] : [read.options]);
  const traits = $derived(
    !view.npc && uses(live.table, "spread") ? markWeakness(read.traits, view.traits) : read.traits,
  );
  const about = $derived(
    Object.entries({
      name: read.name,
      concept: read.concept,
      want: read.want,
      bonds: read.bonds,
      notes: read.note,
    }).filter(([, value]) => value),
  );
  const addsMore = $derived(Boolean(options.length || read.want || read.bonds || read.note));

  async function accept(): Promise<void> {
    // What was not understood stays in the box to be mended, as a list, so that its first line is not read as a name.
    const rest = [
      ...unread.map((line) => `- ${line.text}`),
      ...unused.map((each) => `Option ${each.slot}: ${each.name}: ${each.text}`),
      ...(secret ? [secret] : []),
    ].join("\n");
    const pasted = text;
    const accepted = actions.paste({ ...read, traits, options });
    drafts.setUnsent(key, { text: rest });
    if (!(await accepted)) drafts.setUnsent(key, { text: pasted });
  }
</script>

<details {@attach (details: HTMLDetailsElement) => void (details.open = untrack(() => text !== ""))}>
  <summary>{t("sheet.paste")}</summary>
  <textarea
    rows="4"
    aria-label={t("sheet.paste")}
    placeholder={t("sheet.pasteExample", { great: ratingName(3), good: ratingName(2) })}
    value={text}
    {@attach growsWith(() => text)}
    oninput={(event) => drafts.setUnsent(key, { text: event.currentTarget.value })}></textarea>
  <div class="ot-stack" aria-live="polite">
    {#if text.length > LONGEST}<p class="ot-notice">
        {t("refusal.tooLong", { field: t("sheet.paste"), max: LONGEST })}
      </p>{/if}
    {#each about as [field, value] (field)}
      <p class="ot-description"><small>{t(`sheet.${field}`)}</small> <b>{value}</b></p>
    {/each}
    <div class="ot-row">
      {#each traits as trait, i (i)}<Chip {trait} />{/each}
    </div>
    {#each options as option, i (i)}
      <p><small>{t("sheet.slot", { slot: option.slot })}</small> <b>{option.name}</b> {option.text}</p>
    {/each}
    {#if unused.length}<p class="ot-notice">{t("refusal.noOptions")}</p>{/if}
    {#if secret}<p class="ot-notice">{t("sheet.pastedSecret")}</p>{/if}
    {#each unread as line, i (i)}<p class="ot-notice">{t("sheet.unreadLine", line)}</p>{/each}
  </div>
  {#if traits.length && !addsMore}<Button label="sheet.usePasted" data={{ count: traits.length }} main act={accept} />
  {:else if addsMore || about.length}<Button label="sheet.useAllPasted" main act={accept} />{/if}
</details>
