<script lang="ts">
  import { readElement } from "../../rules/typed-traits.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import { ratingWords } from "../typed.ts";
  import { t } from "../words.ts";

  function grant(request: string, text: string): Promise<boolean> {
    const { name, traits, unread } = readElement(text, ratingWords());
    return send({ type: "establish", request, ...(unread.length ? { name: text } : { name, traits }) });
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
{#if !live.narrates}<Field
    name="request"
    label={t("story.request")}
    onsubmit={(text) => send({ type: "request", text })}
  />{/if}
