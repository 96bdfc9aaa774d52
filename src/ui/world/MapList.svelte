<!-- Says in words what the map draws: everyone on it, and each tie under both of its ends. -->
<script lang="ts">
  import { directoryOf, inPlainWords } from "../../client/directory.ts";
  import type { Ends, Link } from "../../text/ties.ts";
  import { getUi } from "../context.ts";
  import { sharedText, type FaintTie } from "./company.ts";

  const { live, t } = getUi();

  interface Props {
    nodes: readonly { id: string; name: string; status?: string | undefined }[];
    edges: readonly Link[];
    faintEdges: readonly FaintTie[];
    onpick: (id: string) => void;
  }
  const { nodes, edges, faintEdges, onpick }: Props = $props();
  let open = $state(false);
  const nameOf = (id: string): string => directoryOf(live.view).get(id)?.name ?? "";
  const touching = <Edge extends Ends>(all: readonly Edge[], id: string): Edge[] =>
    all.filter(({ from, to }) => from === id || to === id);
</script>

<details class="ot-map-list" bind:open>
  <summary>{t("map.list")}</summary>
  {#if open}
    <ul>
      {#each nodes as { id, name, status } (id)}
        {const [ties, shared] = $derived([touching(edges, id), touching(faintEdges, id)])}
        <li>
          <button type="button" class="ot-link" onclick={() => onpick(id)}>{name}</button>
          {#if status}<small>{t(`story.${status}`)}</small>{/if}
          {#if ties.length + shared.length}
            <ul>
              {#each ties as tie, i (i)}
                <li>
                  <bdi>{nameOf(tie.from)}</bdi>
                  <bdi><i>{inPlainWords(live.view, tie.text) || t("map.mentions")}</i></bdi>
                  <bdi>{nameOf(tie.to)}</bdi>
                </li>
              {/each}
              {#each shared as edge, i (i)}
                <li>
                  {t("map.shared")}
                  <bdi>{nameOf(edge.from === id ? edge.to : edge.from)}</bdi>
                  <small>{sharedText(edge, t)}</small>
                </li>
              {/each}
            </ul>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</details>
