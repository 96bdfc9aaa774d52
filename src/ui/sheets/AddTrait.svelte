<script lang="ts">
  import { plays } from "../../rules/table/circle.ts";
  import { readTraits } from "../../text/traits.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Field from "../parts/Field.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import { ratingName, t } from "../words.ts";
  import type { ActorActions, ActorView, NewTrait } from "./sheet.ts";
  import { isUsualSpread, missingFrom } from "./spread.ts";

  const SHOWN = 6;
  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const { traits, npc } = $derived(view);
  const guided = $derived(!npc && traits.length < 4);
  // Only Orbit has a spread. Karma + Fortune sets no budget.
  const hasSpread = $derived(!npc && plays(live.table, "orbit"));
  const next = $derived(guided && hasSpread ? missingFrom(traits)[0] : undefined);
  let ideas = $state.raw<NewTrait[]>([]);
  let page = $state(0);
  const fitting = $derived(
    ideas.filter(
      ({ name, weakness }) => weakness === Boolean(next?.weakness) && !traits.some((own) => own.name === name),
    ),
  );
  const suggested = $derived(fitting.filter((_, i) => (i + page) % Math.ceil(fitting.length / SHOWN) === 0));

  $effect(() => {
    if (guided) void actions.traitIdeas().then((found) => (ideas = found));
  });

  function add(text: string): Promise<boolean> | boolean {
    const read = readTraits(text, ratingWords());
    // A bare name takes the rating that the character lacks next; anything that looks like a bad rating is named instead.
    const bare = text && !read.traits.length && !/(?<![\p{L}\d])\d+(?![\p{L}\d])|[()\n]/u.test(text.normalize("NFKC"));
    if (bare) return actions.addTraits([{ rating: 2, weakness: false, ...next, name: text }]);
    return allRead(read) && actions.addTraits(read.traits);
  }
</script>

<div class={["ot-stack", guided && "ot-guide"]}>
  {#if guided}
    <div class="ot-line ot-spread">
      <p aria-live="polite">
        {next
          ? t(next.weakness ? "sheet.nextWeakness" : "sheet.nextTrait", { rating: ratingName(next.rating) })
          : t("sheet.anyTrait")}
      </p>
      <Button icon="↻" label="sheet.otherIdeas" act={() => page++} />
    </div>
    <div class="ot-row">
      {#each suggested as idea (idea.name)}
        {const trait = $derived({ ...idea, ...next })}
        <Chip {trait} as="offer" onclick={() => actions.addTraits([trait])} />
      {/each}
    </div>
  {:else if hasSpread && !isUsualSpread(traits)}
    <small>{t("sheet.spreadHint")}</small>
  {/if}
  <Field name="{view.uuid}.add" label={t("sheet.addTrait", { rating: ratingName(next?.rating ?? 3) })} onsubmit={add} />
</div>
