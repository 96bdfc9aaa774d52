<!-- Shows whom one element or character is tied to, and the scenes that it was in. -->
<script lang="ts">
  import { elementWith, recordOf } from "../../rules/cast/records.ts";
  import type { Appearance } from "../../story/feed/appearances.ts";
  import type { Link } from "../../text/ties.ts";
  import { directoryOf, inPlainWords } from "../../client/directory.ts";
  import type { Someone } from "../../rules/cast/mentions.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import CharacterNote from "../parts/CharacterNote.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import { sceneKey, turnToRow } from "../places.ts";
  import { CLOSEST, faintTiesOf, sharedText, type Company } from "./company.ts";
  import Elements from "./Elements.svelte";
  import type { TableServices } from "../../client/services.ts";

  const { drafts, host, live, nameOf, send, t } = getUi();
  interface Props {
    who: Someone;
    links: Link[];
    company: Company;
    services: TableServices;
  }
  const { who, links, company, services }: Props = $props();
  const { id, name, seat, status } = $derived(who);
  const directory = $derived(directoryOf(live.view));
  const element = $derived(elementWith(live.table, id));
  const note = $derived(recordOf(live.table, id)?.note);
  const own = $derived(links.filter(({ from, to }) => from === id || to === id));
  const staged = $derived(live.table.scene.elements.includes(id));
  const met = $derived(faintTiesOf(company, id));
  let listed = $state(CLOSEST);
  let scenes = $state.raw<Appearance[]>();

  $effect(() => {
    let wanted: unknown = [staged];
    if (!seat) void services.appearances(id).then((found) => wanted && (scenes = found));
    return () => (wanted = undefined);
  });

  /** In “owes money to @Milady”, the last name is the other end of the tie, and the rest says how they are tied. */
  function tie(line: string): Promise<boolean> | boolean {
    const parts = directory.split(directory.link(line));
    const at = parts.findLastIndex((part) => typeof part !== "string" && part.of.id !== id);
    const other = parts[at];
    if (typeof other !== "object") {
      host.warn(t("map.nameSomeone"));
      return false;
    }
    const words = (part: (typeof parts)[number]): string => (typeof part === "string" ? part : part.text);
    const [before, after] = [parts.slice(0, at), parts.slice(at + 1)].map((some) => some.map(words).join("").trim());
    const text = before && after && !/^[.!]$/.test(after) ? `${before} … ${after}` : before || (after ?? "");
    // “@Milady is her sister” reads from the other end.
    const ends = !before && after ? { from: other.of.id, to: id } : { from: id, to: other.of.id };
    return send({ type: "tie", ...ends, text });
  }
</script>

{#snippet end(other: string)}
  {#if other === id}<span>{name}</span>{:else}
    <button type="button" class="ot-link" onclick={() => drafts.set("about", other)}>
      {directory.get(other)?.name}
    </button>
  {/if}
{/snippet}

<div class="ot-about-one">
  {#if element}<Elements elements={[element]} />{:else}
    <div class="ot-tile">
      <Picture of={who} class="ot-cover" />
      <p><b>{name}</b> <small>{[nameOf(seat), ...(status ? [t(`story.${status}`)] : [])].join(" · ")}</small></p>
      {#if note}<CharacterNote {id} {note} />{/if}
    </div>
  {/if}
  <div class="ot-stack">
    <h2>{t("map.ties")}</h2>
    {#each own as link, i (link.id ?? i)}
      <div class="ot-row">
        {@render end(link.from)}
        <i>{inPlainWords(live.view, link.text) || (link.id ? "—" : t("map.mentions"))}</i>
        {@render end(link.to)}
        {#if link.id}<Move icon="×" label="map.untie" command={{ type: "untie", tie: link.id }} />{/if}
      </div>
    {/each}
    <Field name="{id}.tie" label={t("map.addTie")} onsubmit={tie} />
    {#if met.length}
      <h2>{t("map.shared")}</h2>
      <div class="ot-company">
        {#each met.slice(0, listed) as faint (faint.to)}
          <p>{@render end(faint.to)} <small>{sharedText(faint, t)}</small></p>
        {/each}
      </div>
      {#if met.length > listed}<Button label="common.showMore" act={() => (listed *= 4)} />{/if}
    {/if}
    {#if scenes?.length}
      <h2>{t("story.scenes")}</h2>
      {#each scenes as { session, scene, title }, i (i)}
        <p>
          <button type="button" class="ot-link" onclick={() => turnToRow(drafts, session, sceneKey(session, scene))}>
            {inPlainWords(live.view, title) || t("table.scene", { number: scene })}
          </button>
          <small>{t("table.session", { number: session })} · {t("table.scene", { number: scene })}</small>
        </p>
      {/each}
    {/if}
  </div>
</div>
