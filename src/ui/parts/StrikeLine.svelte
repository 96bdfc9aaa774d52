<!-- Opens the strike with a line's words filled in, and with only that line ticked. -->
<script lang="ts">
  import { asTyped } from "../../rules/core/links.ts";
  import { hashOf } from "../../rules/safety/struck.ts";
  import { getUi } from "../context.ts";
  import { turnTo } from "../places.ts";
  import Button from "./Button.svelte";

  const { drafts } = getUi();
  /** A moment's `id` tells it from another that has the same words. `original` is what a reworded line first said. */
  const {
    text,
    id,
    original = text,
  }: { text: string; id?: string | undefined; original?: string | undefined } = $props();

  function open(): void {
    drafts.set("strike", asTyped(text));
    drafts.set("strikeFrom", hashOf(asTyped(original)));
    drafts.set("strikeParagraphs", String(original.split("\n").length));
    drafts.set("strikeLine", id);
    turnTo(drafts, "safety");
  }
</script>

<Button icon="▬" label="safety.strikeLine" act={open} />
