<!-- Says what the rehearsal is. Choosing a character starts it. -->
<script lang="ts">
  import { drawPlace } from "../../art/places/index.ts";
  import type { ReadyCharacter } from "../../rules/setting/playset.ts";
  import type { Script } from "../script.ts";
  import type { Page } from "./page.ts";

  interface Props {
    page: Page;
    script: Script;
    onpick: (character: ReadyCharacter) => void;
    onpreview: () => void;
  }
  const { page, script, onpick, onpreview }: Props = $props();
  const { labels, cast } = $derived(script);
  const language = $derived(page.strings.language());
</script>

<main class="ot-front" tabindex="-1" {@attach (main: HTMLElement) => main.focus()}>
  <img class="ot-front-picture" src={drawPlace({ name: "The lighthouse" }, "moonlit", "lighthouse")} alt="" />
  <p class="ot-eyebrow">Orbit Table · {labels.name}</p>
  <p class="ot-title" role="heading" aria-level="1">{labels.title}</p>
  <p class="ot-pitch">{labels.pitch}</p>
  <h2>{labels.choose}</h2>
  <div class="ot-choices">
    {#each cast.choices as character (character.name)}
      <button type="button" onclick={() => onpick(character)}>
        <img src={character.picture} alt="" />
        <b>{character.name}</b>
        <span>{character.concept}</span>
        <small>{character.traits.flatMap(({ name, weakness }) => (weakness ? [] : name)).join(" · ")}</small>
      </button>
    {/each}
  </div>
  <small>{labels.scripted}</small>
  <div class="ot-elsewhere">
    {#if page.leave}<p><button type="button" class="ot-button" onclick={page.leave}>{labels.leave}</button></p>{/if}
    {#if page.site?.table}
      <p><a class="ot-button" href={page.site.table}>{labels.table}</a> <small>{labels.tableHint}</small></p>
    {/if}
    {#if page.site}
      <p>
        <button type="button" class="ot-button" onclick={onpreview}>{labels.preview}</button>
        <small>{labels.previewHint}</small>
      </p>
    {/if}
  </div>
  <p class="ot-row ot-languages">
    {#each page.site?.languages ?? [] as { code, name } (code)}
      <a href="?lang={code}" lang={code} aria-current={code === language || undefined}>{name}</a>
    {/each}
    {#if language !== "en"}<small>{labels.translated}</small>{/if}
  </p>
</main>
