<script lang="ts">
  import { plays, seated } from "../../rules/table/circle.ts";
  import { ELEMENT_KINDS, type StoryElement } from "../../rules/table/state.ts";
  import { drafts } from "../drafts.svelte.ts";
  import { host } from "../host.ts";
  import { live, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { typedElement } from "../typed.ts";
  import { t } from "../words.ts";
  import Element from "./Element.svelte";
  import Inflict from "./Inflict.svelte";
  import Requests from "./Requests.svelte";

  const PAGE = 30;
  const fold = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/\p{Diacritic}/gu, "")
      .toLowerCase();
  const { elements } = $derived(live.table);
  const index = $derived(
    elements.map(({ name, note, by, kind, traits }) =>
      fold([name, note, by, t(`kind.${kind}`), ...traits.map((trait) => trait.name)].join(" ")),
    ),
  );
  const words = $derived(
    fold(drafts.search ?? "")
      .split(/\s+/)
      .filter(Boolean),
  );
  const found = $derived(elements.filter((_, i) => words.every((word) => index[i]?.includes(word))).reverse());
  const hasTraits = $derived(plays(live.table, "orbit") || plays(live.table, "fortune"));
  const bringInTokens = host.bringInTokens();
  let shown = $state(PAGE);
  let kind = $state<StoryElement["kind"]>("person");

  function establish(line: string): Promise<boolean> | boolean {
    const element = hasTraits ? typedElement(line) : { name: line, traits: [] };
    return element ? send({ type: "establish", name: element.name, traits: element.traits, kind }) : false;
  }
</script>

{#if live.presides}
  <div class="ot-line">
    <Choice
      label={t("story.kind")}
      options={ELEMENT_KINDS.map((each) => [each, t(`kind.${each}`)] as const)}
      value={kind}
      onchange={(chosen) => (kind = chosen)}
    />
    <Field name="establish" label={t(hasTraits ? "story.establish" : "story.establishPlain")} onsubmit={establish} />
  </div>
  {#if bringInTokens}<Button label="story.tokens" act={bringInTokens} />{/if}
{/if}
<Requests />
<h2>{t("story.count", { count: found.length })}</h2>
<Field name="search" label={t("story.search")} />
{#each found.slice(0, shown) as element (element.id)}<Element {element} />{/each}
{#if found.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
{#if live.presides && hasTraits}
  <details>
    <summary>{t("story.characterWounds")}</summary>
    {#each seated(live.table).flatMap(({ id }) => live.view.players.get(id)?.character ?? []) as { id, name }, i (i)}
      <b>{name}</b>
      <Wounds bearer={id} />
      <Inflict bearer={{ id, name }} />
    {/each}
  </details>
{/if}
