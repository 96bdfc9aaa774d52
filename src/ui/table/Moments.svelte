<!--
  Lists what has happened in the scene so far, in its players' words. A moment's writer can reword it, or empty it.
-->
<script lang="ts">
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import StrikeLine from "../parts/StrikeLine.svelte";

  const { live, send, t } = getUi();
  const { moments } = $derived(live.table.scene);
  let list = $state<HTMLElement>();
  let seen: number | undefined;

  // A moment is written at the foot of the window, and may land out of sight.
  $effect(() => {
    if (moments.length > (seen ?? Infinity) && moments.at(-1)?.seat === live.me)
      list?.lastElementChild?.scrollIntoView({ block: "nearest" });
    seen = moments.length;
  });
</script>

{#if moments.length}
  <ul class="ot-moments" aria-label={t("moment.title")} bind:this={list}>
    {#each moments as { id, seat, role, text }, i (id)}
      <li>
        {#if role}<b>{role}</b>{/if}
        {#if seat === live.me && live.offers({ type: "rewordMoment", moment: id, text: ANY_TEXT })}
          <Field
            name="{id}.moment"
            label={t("moment.label", { number: i + 1 })}
            value={text}
            inPlace
            onsubmit={(words: string, was: string) => send({ type: "rewordMoment", moment: id, text: words, was })}
          />
        {:else}
          <p>
            <Prose {text} />
            <Move
              icon="×"
              label="common.remove"
              data={{ name: text }}
              command={{ type: "rewordMoment", moment: id, text: "" }}
            />
          </p>
        {/if}
        <StrikeLine {text} {id} />
      </li>
    {/each}
  </ul>
{/if}
