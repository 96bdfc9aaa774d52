<script lang="ts">
  import { usesTraits } from "../../rules/table/circle.ts";
  import { readElement } from "../../text/traits.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { ratingWords } from "../typed.ts";
  import { t } from "../words.ts";

  function grant(request: string, text: string): Promise<boolean> {
    const { name, traits, unread } = readElement(text, ratingWords());
    const asTyped = unread.length || !usesTraits(live.table);
    return send({ type: "establish", request, ...(asTyped ? { name: text } : { name, traits }) });
  }
</script>

{#each live.table.requests as { id, seat, text } (id)}
  <div class="ot-notice">
    <span>{t("event.requested", { name: nameOf(seat), text })}</span>
    {#if live.presides}<Button label="story.accept" act={() => grant(id, text)} />{/if}
    {#if live.presides || seat === live.me}
      <Button label={live.presides ? "story.decline" : "common.cancel"} act={{ type: "decline", request: id }} />
    {/if}
  </div>
{/each}
