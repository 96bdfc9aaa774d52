<!-- Fills a story that has not begun: with the premise, or for the narrator with the scenes that are ready to play. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { preparedBy } from "../../rules/preparation/access.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import RichProse from "../parts/RichProse.svelte";
  import { turnTo } from "../places.ts";
  import Back from "../prepare/Back.svelte";
  import { isKnown, isShownFaceDown } from "../prepare/face-down.ts";
  import { isBlank, isInterval } from "./interval.ts";

  const { drafts, live, t } = getUi();
  const FIRST = 3;
  const { table, sender } = $derived(live.view);
  const { session, setting } = $derived(table);
  const isOffered = $derived(live.narrates && isBlank(table) && !isInterval(table) && !isBusy(table));
  const prepared = $derived(preparedBy(table, sender.user).filter(({ kind }) => kind === "scene"));
  /** The next scenes that lie face down are offered, and an ending whenever the group wants one. */
  const backs = $derived.by(() => {
    const unread = table.preparation.filter((item) => isShownFaceDown(live.view, item) && !isKnown(live.view, item));
    const scenes = unread.filter(({ kind }) => kind === "scene");
    const hasOpened = setting.scenes.some(({ played }) => played) || !openings.length || table.scene.number > 1;
    return {
      all: scenes.length,
      shown: [
        ...unread.filter(({ of }) => of === "premise").slice(0, 1),
        ...(hasOpened || offered > FIRST ? scenes.filter(({ ending }) => !ending).slice(0, offered - 1) : []),
        ...(hasOpened || offered > FIRST ? scenes.filter(({ ending }) => ending).slice(0, offered - 2) : []),
      ],
    };
  });
  const openings = $derived(setting.scenes.filter(({ played }) => !played));
  let offered = $state(FIRST);
</script>

{#if isInterval(table) && session.phase !== "closed" && setting.premise}
  <div class="ot-story-line" data-kind="words"><div><RichProse text={setting.premise} /></div></div>
{:else if isOffered}
  <div class="ot-stack ot-openings">
    {#if prepared.length}<h2>{t("prepare.title")} <small>{t("prompt.private")}</small></h2>{/if}
    {#each prepared.slice(0, offered) as { id, name, text } (id)}
      <div class="ot-opening">
        <Move label="zero.play" data={{ name }} command={{ type: "revealPrepared", item: id }} />
        <small>{inPlainWords(live.view, text)}</small>
        <Button icon="…" label="prepare.open" data={{ name }} act={() => turnTo(drafts, "prepare", id)} />
      </div>
    {/each}
    {#if openings.length}<h2>{t("zero.opening")}</h2>{/if}
    {#each openings.slice(0, offered) as { name, text }, i (name)}
      <div class="ot-opening">
        <Move label="zero.play" data={{ name }} main={!i} command={{ type: "openScene", name }} />
        <small>{inPlainWords(live.view, text)}</small>
        <Move icon="×" label="common.remove" data={{ name }} command={{ type: "dropScene", name }} />
      </div>
    {/each}
    {#if backs.shown.length}<h2>{t("secret.title")}</h2>{/if}
    {#each backs.shown as item (item.id)}<Back {item} />{/each}
    {#if Math.max(prepared.length, openings.length) > offered || backs.all > backs.shown.filter(({ kind }) => kind === "scene").length}
      <div class="ot-row"><Button label="common.showMore" act={() => (offered += 10)} /></div>
    {/if}
  </div>
{/if}
