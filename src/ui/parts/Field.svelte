<script lang="ts">
  import { untrack } from "svelte";
  import { drafts, restored, sendLine, setDraft } from "../drafts.svelte.ts";
  import Button from "./Button.svelte";

  interface Props {
    /** Where the typed text is kept until it is accepted. */
    name: string;
    label: string;
    value?: string;
    /** False keeps the text for another try. Without it, something else reads the draft. */
    onsubmit?: (text: string) => Promise<boolean> | boolean;
    /** Reads as text until edited, and saves on leaving. */
    inPlace?: boolean;
    button?: string | undefined;
    main?: boolean;
  }
  const { name, label, value, onsubmit, inPlace, button, main = false }: Props = $props();
  let sending: string | undefined;

  async function submit(): Promise<void> {
    const key = name;
    const text = drafts[key] ?? value ?? "";
    if (!onsubmit || (inPlace && drafts[key] === undefined)) return;
    if (!inPlace && value === undefined) {
      if (text) await sendLine(key, () => onsubmit(text.trim()));
      return;
    }
    if (text === sending) return;
    sending = text;
    const accepted = await onsubmit(text.trim());
    sending = undefined;
    if (accepted && drafts[key] === text) setDraft(key);
  }

  // A reload is one more way of leaving the field.
  $effect(() => {
    if (inPlace && restored.delete(name)) void untrack(submit);
  });

  /** Chromium also blurs a field that is being removed, when whatever it was about is gone. */
  function onblur({ currentTarget: field }: { currentTarget: HTMLElement }): void {
    queueMicrotask(() => {
      if (field.isConnected && inPlace) void submit();
    });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.repeat) return;
    if (onsubmit) void submit();
    // The text goes with a choice that Enter must not make, so the keyboard moves on to that choice.
    else event.currentTarget.closest(".ot-controls")?.querySelector<HTMLElement>(".ot-main, .ot-improvised")?.focus();
  }
</script>

<textarea
  rows="1"
  class={inPlace ? "ot-field ot-in-place" : "ot-field"}
  aria-label={label}
  placeholder={label}
  value={drafts[name] ?? value ?? ""}
  oninput={(event) => setDraft(name, event.currentTarget.value)}
  {onblur}
  {onkeydown}></textarea>
{#if button}<Button label={button} {main} act={submit} />{/if}
