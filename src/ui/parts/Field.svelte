<script lang="ts">
  import { asTyped } from "../../rules/core/links.ts";
  import { untrack } from "svelte";
  import { BLACKED_OUT } from "../../rules/safety/struck.ts";
  import { splitAtLinks } from "../../text/links.ts";
  import type { TypedCharacter } from "../../text/traits.ts";
  import { directoryOf } from "../../client/directory.ts";
  import { getUi } from "../context.ts";
  import { growsWith } from "../grow.ts";
  import Button from "./Button.svelte";
  import Completions from "./Completions.svelte";
  import Floating from "./Floating.svelte";
  import Prose from "./Prose.svelte";
  import Understood from "./Understood.svelte";

  const { drafts, host, live, t } = getUi();

  interface Props {
    /** Names the draft in which the typed text is kept until it is accepted. */
    name: string;
    label: string;
    value?: string | undefined;
    /**
     * Returning false keeps the text for another try. `was` is the text that it replaces. Without this, something else
     * reads the draft.
     */
    onsubmit?: (text: string, was: string) => Promise<boolean> | boolean;
    /** The field reads as plain text until it is edited, and saves when the player leaves it. */
    inPlace?: boolean;
    /** Shift and Enter start a new line. */
    long?: boolean;
    /** What is typed is of no use once the tab is closed. */
    transient?: boolean;
    /** Says what the line will be taken for, which is shown before it is sent. */
    read?: ((text: string) => TypedCharacter) | undefined;
    /** The text goes with a choice other than the main one, so Enter leaves the focus where it is. */
    stays?: boolean;
    /** Says who can read what is written here. The default is everyone, or on a sheet whoever may see that sheet. */
    readers?: "all" | "me" | "holders" | "unsigned" | undefined;
    button?: string | undefined;
    /** This stands on the button in place of its label. */
    icon?: string;
    main?: boolean;
  }
  const {
    name,
    label,
    value: linked,
    onsubmit,
    inPlace,
    long,
    transient,
    read,
    stays,
    readers,
    button,
    icon,
    main = false,
  }: Props = $props();
  let field = $state<HTMLTextAreaElement>();
  let focused = $state(false);
  let isTypedIn = false;
  let completions = $state<{ takes: (event: KeyboardEvent) => boolean }>();
  let caret = $state(0);
  const whoReads = $derived(
    t(`readers.${readers ?? (transient ? "me" : field?.closest(".ot-sheet") ? "sheet" : "all")}`),
  );
  const stored = $derived(linked && asTyped(linked));
  let sending = $state<string>();
  const value = $derived.by(() => {
    const mine = live.view.pending ? drafts.underway.get(name) : undefined;
    return mine && mine.instead === stored ? mine.text : stored;
  });
  const draft = $derived(drafts.get(name));
  const was = $derived(drafts.unsent.get(name)?.was ?? value ?? "");
  /** Someone else has changed the text since this player began to type over it. */
  const overtaken = $derived(
    draft !== undefined &&
      value !== undefined &&
      draft.trim() !== sending &&
      ![was, sending, draft.trim()].includes(value),
  );

  const onShow = $derived(draft ?? value ?? "");
  /** The words were typed before a reload, in another tab or before an interruption, and would pass for saved. */
  const waits = $derived(inPlace && draft !== undefined && draft.trim() !== value && !drafts.inHand.has(name));
  const hasLinks = $derived(
    inPlace &&
      (linked !== stored || splitAtLinks(onShow).some((part) => typeof part !== "string") || mentionsAnyone(onShow)),
  );
  /** A field cannot hold links, so they are drawn in its place until it is edited. */
  const isDrawn = $derived(hasLinks && !focused && draft === undefined);

  function mentionsAnyone(text: string): boolean {
    return /[@＠]/.test(text) && directoryOf(live.view).mentioned(directoryOf(live.view).link(text)).length > 0;
  }

  function write(text: string, over = was): void {
    // A card's fields go when play moves on, the story's when they scroll away, a question's when someone else settles it,
    // and one that edits in place goes with its editor.
    const loose = inPlace === true || Boolean(field?.closest("[data-card], [data-question], .ot-story"));
    if (transient) drafts.set(name, text);
    else drafts.setUnsent(name, { text, label, loose, ...(value !== undefined && { was: over }) });
  }

  function count(key: string, by: number): void {
    untrack(() => {
      const fields = (drafts.shown.get(key) ?? 0) + by;
      if (fields) drafts.shown.set(key, fields);
      else drafts.shown.delete(key);
    });
  }

  async function submit(): Promise<void> {
    const [key, instead] = [name, stored];
    const text = onShow;
    if (!onsubmit || overtaken || (inPlace && draft === undefined)) return;
    if (!inPlace && value === undefined) {
      if (text) await drafts.sendForm([key], () => onsubmit(text.trim(), ""));
      return;
    }
    if (text.trim() === sending) return;
    const over = sending ?? was;
    const sent = (sending = text.trim());
    count(key, 1);
    drafts.inHand.add(key);
    const accepted = await Promise.resolve(onsubmit(sent, over)).finally(() => count(key, -1));
    if (!focused || !accepted) drafts.inHand.delete(key);
    if (sending === sent) sending = undefined;
    if (accepted && sent && instead !== undefined && live.view.pending)
      drafts.underway.set(key, { text: sent, instead });
    const typed = drafts.unsent.get(key);
    if (accepted && drafts.get(key) === text) drafts.set(key);
    else if (accepted && typed) drafts.setUnsent(key, { ...typed, was: sent });
  }

  function replaceWith(text: string): void {
    write(text, value);
    void submit();
  }

  $effect(() => {
    if (!live.view.pending) drafts.underway.delete(name);
  });

  /** The prop is read afresh whenever what it was made from changes, but this changes only with the name itself. */
  const steadyName = $derived(name);
  $effect(() => {
    const key = steadyName;
    count(key, 1);
    return () => {
      count(key, -1);
      if (isTypedIn) drafts.inHand.delete(key);
      if (focused) queueMicrotask(() => sayWhereItWent(key));
    };
  });

  /** Chromium also blurs a field that is being removed, when whatever it was about is gone. */
  function onblur({ currentTarget }: { currentTarget: HTMLElement }): void {
    queueMicrotask(() => {
      if (!currentTarget.isConnected) return;
      focused = isTypedIn = false;
      if (!inPlace) return;
      // The field is still the active one if the player has only turned to another tab or program.
      const isLeft = currentTarget.ownerDocument.activeElement !== currentTarget;
      if (isLeft && draft !== undefined && drafts.inHand.has(name)) void submit();
      else if (sending === undefined || draft?.trim() !== sending) drafts.inHand.delete(name);
    });
  }

  function editFrom(clicked: EventTarget | null): void {
    // A detached window has its own Element class, so `instanceof` cannot narrow this.
    if (!(clicked as Element).closest("button, [role=button]")) field?.focus();
  }

  function sayWhereItWent(key: string): void {
    const typed = drafts.unsent.get(key);
    if (!typed?.text.trim() || typed.text === typed.was || drafts.shown.get(key)) return;
    if (!typed.loose) drafts.setUnsent(key, { ...typed, loose: true });
    // The player needs no warning if their own move took the field away.
    if (!live.view.pending) host.warn(`${t("unsent.movedOn")} ${t("unsent.kept")}`);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (completions?.takes(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends an input method's word before it sends its Enter
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    if (long && event.shiftKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (onsubmit) void submit();
    // The text goes with a choice that Enter must not make, so the keyboard moves on to that choice.
    else if (!stays)
      event.currentTarget.closest(".ot-controls")?.querySelector<HTMLElement>(".ot-main, .ot-improvised")?.focus();
  }
</script>

{#if isDrawn}
  <!-- A click beside the links edits the text. The keyboard reaches the field itself. -->
  <div class="ot-field ot-in-place ot-drawn" role="presentation" onclick={({ target }) => editFrom(target)}>
    <Prose text={value === stored ? (linked ?? "") : onShow} />
  </div>
{/if}
<textarea
  bind:this={field}
  {@attach growsWith(() => onShow)}
  rows="1"
  class={["ot-field", inPlace && "ot-in-place", (readers === "me" || readers === "holders") && "ot-private"]}
  aria-label={label}
  {...{ "aria-description": whoReads }}
  placeholder={label}
  value={onShow}
  oninput={({ currentTarget: { value: text, selectionEnd } }) => {
    write(text);
    isTypedIn = true;
    if (inPlace) drafts.inHand.add(name);
    caret = selectionEnd;
  }}
  onkeyup={(event) => (caret = event.currentTarget.selectionEnd)}
  onclick={(event) => (caret = event.currentTarget.selectionEnd)}
  onfocus={() => (focused = true)}
  {onblur}
  {onkeydown}></textarea>
{#if focused && field}
  <Floating anchor={field}><small class="ot-readers" aria-hidden="true" data-text={whoReads}></small></Floating>
  {#if draft && /[@＠]/.test(draft) && !read && !transient}
    <Completions bind:this={completions} {field} typed={draft.slice(0, caret)} />
  {/if}
{/if}
{#if read && draft?.trim()}<Understood read={read(draft.trim())} />{/if}
{#if overtaken}
  <div class="ot-notice ot-clash" role="alert">
    <span>{value ? t("unsent.overtaken", { text: value }) : t("unsent.emptied")}</span>
    <Button label="unsent.useMine" act={() => replaceWith(draft ?? "")} />
    {#if value && !value.includes(BLACKED_OUT)}<Button
        label="unsent.useBoth"
        act={() => replaceWith(`${value} ${draft ?? ""}`)}
      />{/if}
    <Button label="unsent.useTheirs" act={() => drafts.set(name)} />
  </div>
{:else if waits}
  <div class="ot-row ot-waiting">
    <small>{t("unsent.waiting")}</small>
    <Button label="unsent.send" act={submit} />
    <Button label="unsent.discard" act={() => drafts.set(name)} />
  </div>
{:else if button}<Button label={button} {icon} {main} act={submit} />{/if}
