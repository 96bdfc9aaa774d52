<!-- Fills a story that has not begun: with the premise, or for the narrator with the scenes that are ready to play. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { isBusy } from "../../rules/core/procedures.ts";
  import { preparedBy } from "../../rules/preparation/access.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import RichProse from "../parts/RichProse.svelte";
  import { isBlank, isInterval } from "./interval.ts";

  const { live, t } = getUi();
  const { table, sender } = $derived(live.view);
  const { session, setting } = $derived(table);
  const isOffered = $derived(live.narrates && isBlank(table) && !isInterval(table) && !isBusy(table));
  const prepared = $derived(preparedBy(table, sender.user).filter(({ kind }) => kind === "scene"));
  const openings = $derived(setting.scenes.filter(({ played }) => !played));
  let offered = $state(3);
</script>

{#if isInterval(table) && session.phase !== "closed" && setting.premise}
  <div class="ot-story-line" data-kind="words"><div><RichProse text={setting.premise} /></div></div>
{:else if isOffered}
  <div class="ot-stack ot-openings">
    {#if prepared.length}<h2>{t("prepare.title")} <small>{t("prompt.private")}</small></h2>{/if}
    {#each prepared.slice(0, offered) as { id, name } (id)}
      <div class="ot-row">
        <b>{name}</b>
        <Move label="prepare.reveal" command={{ type: "revealPrepared", item: id }} />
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
    {#if Math.max(prepared.length, openings.length) > offered}
      <div class="ot-row"><Button label="common.showMore" act={() => (offered += 10)} /></div>
    {/if}
  </div>
{/if}
