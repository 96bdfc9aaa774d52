<script lang="ts">
  import type { Snippet } from "svelte";
  import { uses } from "../../rules/seats/house.ts";
  import type { StoryElement } from "../../rules/cast/state.ts";
  import { readElement, type TypedElement } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import Kind from "./Kind.svelte";
  import Opponents from "./Opponents.svelte";

  const { host, live, send, t } = getUi();
  /** The children stand between the field and the ready opponents. */
  const { children }: { children?: Snippet } = $props();
  const hasTraits = $derived(uses(live.table, "traits"));
  const establishes = $derived(live.offers({ type: "establish", name: ANY_TEXT }));
  const bringInTokens = $derived(establishes && host.bringInTokens());
  let kind = $state<StoryElement["kind"]>("person");

  const read = (line: string): TypedElement =>
    hasTraits ? readElement(line, ratingWords(host.translator)) : { name: line, traits: [], unread: [] };

  function establish(line: string): Promise<boolean> | boolean {
    const element = read(line);
    return allRead(host, element) && send({ type: "establish", name: element.name, traits: element.traits, kind });
  }
</script>

{#if establishes}
  <div class="ot-line">
    <Kind {kind} onchange={(chosen: typeof kind) => (kind = chosen)} />
    <Field
      name="establish"
      label={t(hasTraits ? "story.establish" : "story.establishPlain")}
      {read}
      onsubmit={establish}
    />
  </div>
  {@render children?.()}
  {#if bringInTokens}<Button label="story.tokens" act={bringInTokens} />{/if}
  {#if live.view.gamemaster || live.me === live.view.own}<Opponents />{/if}
{/if}
