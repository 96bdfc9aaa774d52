<script lang="ts">
  import { uses } from "../../rules/table/house.ts";
  import { readElement } from "../../text/traits.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { ratingWords } from "../typed.ts";
  import { t } from "../words.ts";

  function grant(request: string, text: string): Promise<boolean> {
    const { name, traits, unread } = readElement(text, ratingWords());
    const asTyped = unread.length || !uses(live.table, "traits");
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
