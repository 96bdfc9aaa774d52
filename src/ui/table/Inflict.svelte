<script lang="ts">
  import type { Bearer } from "../../rules/core/values.ts";
  import { readTraits } from "../../text/traits.ts";
  import { sendOnce } from "../drafts.svelte.ts";
  import { send } from "../live.svelte.ts";
  import Field from "../parts/Field.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import { ratingName, t } from "../words.ts";

  const { bearer }: { bearer: Bearer } = $props();
  const form = $derived(`${bearer.id}.wound`);

  function inflict(text: string): Promise<boolean> | boolean {
    const [wound, second] = readTraits(text, ratingWords()).traits;
    if (!wound || second) return allRead({ traits: [], unread: [{ line: 1, text }] });
    return sendOnce(form, (id) => send({ type: "inflict", name: wound.name, rating: wound.rating, bearer }, { id }));
  }
</script>

<Field name={form} label={t("story.inflict", { name: bearer.name, rating: ratingName(2) })} onsubmit={inflict} />
