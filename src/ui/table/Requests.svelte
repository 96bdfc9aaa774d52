<script lang="ts">
  import type { Command } from "../../rules/core/decide.ts";
  import { uses } from "../../rules/table/house.ts";
  import { readRequest } from "../../text/traits.ts";
  import { live, nameOf } from "../live.svelte.ts";
  import Move from "../parts/Move.svelte";
  import { ratingWords } from "../typed.ts";
  import { t } from "../words.ts";

  function grant(request: string, text: string): Command {
    return {
      type: "establish",
      request,
      ...(uses(live.table, "traits") ? readRequest(text, ratingWords()) : { name: text }),
    };
  }
</script>

{#each live.table.requests as { id, seat, text } (id)}
  <div class="ot-notice">
    <span>{t("event.requested", { name: nameOf(seat), text })}</span>
    <Move label="story.accept" command={grant(id, text)} />
    <Move
      label={live.offers(grant(id, text)) ? "story.decline" : "common.cancel"}
      command={{ type: "decline", request: id }}
    />
  </div>
{/each}
