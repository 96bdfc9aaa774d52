<!-- Lists the names that could finish an `@` being typed. The focus stays in the field, which hands its keys on. -->
<script lang="ts">
  import { directoryOf } from "../../client/directory.ts";
  import type { Someone } from "../../rules/cast/mentions.ts";
  import { getUi } from "../context.ts";
  import Floating from "./Floating.svelte";
  import Picture from "./Picture.svelte";

  const { live, t } = getUi();

  /** `typed` is the text before the caret. */
  const { field, typed }: { field: HTMLTextAreaElement; typed: string } = $props();
  const { at, choices } = $derived(directoryOf(live.view).completions(typed, 6));
  let dismissed = $state<number>();
  let moves = $state(0);
  /** This is where the caret was left, after the space that follows a finished name. */
  let spacedAt: number | undefined;
  const open = $derived(choices.length > 0 && dismissed !== at);
  const current = $derived(choices.at(moves % choices.length));

  function complete({ name }: Someone): void {
    field.setRangeText(`${name} `, at, typed.length, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    moves = 0;
    spacedAt = field.selectionEnd;
  }

  /** Handles a key, and returns whether it was meant for the list. */
  export function takes({ key, isComposing }: KeyboardEvent): boolean {
    if (/^[.,;:!?'’)]$/.test(key) && field.selectionEnd === spacedAt && field.value[spacedAt - 1] === " ")
      field.setRangeText("", spacedAt - 1, spacedAt, "end");
    if (key !== "Shift") spacedAt = undefined;
    if (!open || !current || isComposing) return false;
    if (key === "ArrowDown" || key === "ArrowUp") moves += key === "ArrowDown" ? 1 : -1;
    else if (key === "Enter" || key === "Tab") complete(current);
    else if (key === "Escape") dismissed = at;
    else return false;
    return true;
  }
</script>

{#if open}
  <Floating anchor={field} list>
    <div class="ot-completions" role="listbox" aria-label={t("moment.mention")}>
      {#each choices as choice (choice.id)}
        <button
          type="button"
          role="option"
          tabindex="-1"
          aria-selected={choice === current}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => complete(choice)}
        >
          <Picture of={choice} />{choice.name}
        </button>
      {/each}
    </div>
    <span class="ot-spoken" role="status">{current?.name}</span>
  </Floating>
{/if}
