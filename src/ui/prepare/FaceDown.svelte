<!-- Shows the face-down secrets of an element, a character or a scene: their backs, or their words to whoever knows them. -->
<script lang="ts">
  import { isAbout, isFaceDown, type Subject } from "../../rules/preparation/access.ts";
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import { isKnown, isShownFaceDown, marksSecrets } from "./face-down.ts";
  import Readers from "./Readers.svelte";
  import Share from "./Share.svelte";

  const { live, send, t } = getUi();
  /** `label` is the language key of what such a secret is called here. */
  const { subject, label, reveals }: { subject: Subject; label: string; reveals: boolean } = $props();
  const read = $derived({ type: "readSecret", about: subject.id } as const);
  const lying = $derived(live.table.preparation.filter((item) => isFaceDown(item) && isAbout(item, subject)));
  const known = $derived(lying.filter((item) => item.kind === "secret" && isKnown(live.view, item)));
  // A character's own secret is marked only for whoever may turn it over.
  const unread = $derived(
    lying.filter(
      (item) =>
        !isKnown(live.view, item) &&
        (isShownFaceDown(live.view, item) || (item.of === "character" && live.offers(read))),
    ),
  );
  let isAwaited = false;

  function turnOver(): Promise<boolean> {
    isAwaited = true;
    return send(read);
  }

  /** A secret shows only its first lines until it has the focus, and one that has just been asked for is wanted whole. */
  function unfold(secret: HTMLElement): void {
    if (isAwaited) queueMicrotask(() => secret.focus());
    isAwaited = false;
  }
</script>

{#if known.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="ot-stack ot-secret" tabindex="0" role="group" aria-label={t(label)} {@attach unfold}>
    <small>
      {t(label)} ·
      {#if marksSecrets(live.view) || known.some(({ readers }) => readers)}<Readers items={known} />
      {:else}{t("readers.me")}{/if}
    </small>
    {#each known as { id, text } (id)}
      <p class="ot-description"><Prose {text} /></p>
      {#if reveals}
        <div class="ot-row">
          <Move label="prepare.reveal" command={{ type: "revealPrepared", item: id, shown: { text } }} />
          <Share about={id} />
        </div>
      {/if}
    {/each}
  </div>
{/if}
{#if unread.length}
  <div class="ot-back">
    <small>
      {t(unread.some(({ kind }) => kind === "secret") ? label : "prepare.clock")} · <Readers items={unread} />
    </small>
    <Move label="secret.read" hint={t("secret.readHint")} command={read} submit={turnOver} />
  </div>
{/if}
