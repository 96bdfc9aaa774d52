<!-- This is the narrator's one control for bringing in a player, someone or something from the world, or an opponent. -->
<script lang="ts">
  import { elementFace, seatFace } from "../../client/faces.ts";
  import type { Subject } from "../../art/pictures.ts";
  import { storyElements } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { dismissedBy } from "../dismiss.ts";
  import { focusField } from "../focus.ts";
  import { pressable } from "../parts/button.ts";
  import Picture from "../parts/Picture.svelte";
  import { tools } from "./later.svelte.ts";

  const { drafts, host, live, nameOf, send, t } = getUi();
  const MOST = 8;
  const { table } = $derived(live);
  const words = $derived(searchWords(drafts.get("establish") ?? ""));
  let open = $state(false);
  let opener = $state<HTMLElement>();

  interface Offer {
    id: string;
    face: Subject;
    print: string;
    command: Command;
  }

  const offers = $derived.by((): Offer[] => {
    const { actors, elements } = table.scene;
    const fits = (...names: string[]): boolean => matchesSearch(searchText(names), words);
    const players = seated(table).filter(({ id }) => id !== table.narrator && !actors.includes(id));
    const known = storyElements(table).filter(
      ({ id, name, status }) => !elements.includes(id) && (words.length ? fits(name) : !status),
    );
    return [
      ...players
        .map(({ id }): Offer => ({
          id,
          face: seatFace(live.view, id),
          print: nameOf(id),
          command: { type: "setActor", seat: id, present: true },
        }))
        .filter(({ face, print }) => fits(face.name, print)),
      ...known
        .slice(-MOST)
        .reverse()
        .map((element): Offer => ({
          id: element.id,
          face: elementFace(live.view, element),
          print: t(element.status ? `story.${element.status}` : `kind.${element.kind}`),
          command: { type: "stage", element: element.id, present: true },
        })),
    ];
  });

  function turnTo(panel: HTMLElement): void {
    focusField(panel);
    panel.parentElement?.scrollIntoView({ block: "nearest" });
  }

  function close(): void {
    open = false;
    opener?.focus();
  }

  /** What was typed only served to find them. */
  const bring = (command: Command): Promise<void> => drafts.sendForm(["establish"], () => send(command));
</script>

{#if live.offers({ type: "establish", name: ANY_TEXT })}
  <div class="ot-cast-row ot-bring-in" {@attach open && dismissedBy(close, () => undefined)}>
    <button bind:this={opener} type="button" class="ot-who" aria-expanded={open} onclick={() => (open = !open)}>
      <i aria-hidden="true">+</i><span>{t("cast.bringIn")}</span>
    </button>
    {#if (open || drafts.get("establish")) && tools.code}
      <div class="ot-side" oninput={() => (open = true)} {@attach open && turnTo}>
        <tools.code.Establish>
          {#each offers as { id, face, print, command } (id)}
            <button
              type="button"
              class="ot-who ot-item"
              aria-label={t("cast.bringInOne", { name: face.name })}
              {...pressable(host, () => bring(command), live.reasonAgainst(command))}
            >
              <Picture of={face} /><span><b>{face.name}</b> <small>{print}</small></span>
            </button>
          {/each}
        </tools.code.Establish>
      </div>
    {/if}
  </div>
{/if}
