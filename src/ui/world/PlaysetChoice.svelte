<!-- Offers one of our playsets, a file or a paste. `chosen` is what would be brought in, once it has been read. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { messageOf, report } from "../../report.ts";
  import type { Playset } from "../../rules/setting/playset.ts";
  import { withoutPicturesElsewhere } from "../../text/playset/contents.ts";
  import { editionAt, type OurPlayset } from "../../text/playset/ours.ts";
  import { withSecrets } from "../../text/playset/public.ts";
  import type { Reading } from "../../text/playset/read.ts";
  import { getUi } from "../context.ts";
  import { growsWith } from "../grow.ts";
  import { intoView } from "../into-view.ts";
  import Translated from "../parts/Translated.svelte";
  import PlaysetPreview from "./PlaysetPreview.svelte";
  import PlaysetQuestion from "./PlaysetQuestion.svelte";
  import PlaysetSpoiler from "./PlaysetSpoiler.svelte";
  import { problemText } from "../../client/problem-text.ts";
  import type { SettingServices } from "../../client/services.ts";

  const { drafts, host, live, t } = getUi();

  interface Props {
    services: SettingServices;
    /** Whether choosing none is one of the choices. */
    blank?: boolean;
    /** This is undefined while no playset is chosen, and `unread` while the chosen one is missing or has problems. */
    onchoose: (chosen: Playset | "loading" | "unread" | undefined) => void;
  }
  const { services, blank = false, onchoose }: Props = $props();
  let ours = $state.raw<OurPlayset[]>([]);
  let source = $state.raw<OurPlayset | "own" | undefined>(drafts.get("playsetText") ? "own" : undefined);
  let file = $state.raw<File>();
  let reading = $state.raw<Reading>();
  /** This answers the question about paragraphs that follow a secret. Another text asks it afresh. */
  let isPublic = $state(false);
  /** A paragraph that was made secret is known by its words, so it stays secret while the rest of the text is mended. */
  const chosen = new SvelteSet<string>();
  const read = $derived(isPublic && reading?.doubt ? reading.doubt.ifPublic : reading);
  const playset = $derived(read && "playset" in read ? withSecrets(read.playset, chosen) : undefined);
  /** The lines of our own playsets are of no use to an importer, and their headings would give away what is prepared. */
  const withheld = $derived((source === "own" && read && "playset" in read && read.withheld) || []);
  let pictures = $state(false);
  const pasted = $derived(drafts.get("playsetText") ?? "");
  /** Bringing a playset again in a second language would bring in everyone in it twice. */
  const edition = $derived(source && source !== "own" ? editionAt(live.view.table.setting, source) : undefined);

  function fail(error: unknown): void {
    onchoose(source && "unread");
    report("A playset could not be loaded", error);
    host.warn(t("status.choreFailed", { cause: messageOf(error) }));
  }

  $effect(() => void services.ourPlaysets().then((found) => (ours = found), fail));

  $effect(() => {
    const [from, ourFile, picked, typed] = [source, edition, file, pasted];
    let wanted = true;
    const textOf = async (): Promise<string | undefined> => {
      if (from !== "own") return ourFile && services.textOfOurs(ourFile);
      return picked ? services.textOfFile(picked) : typed.trim() ? typed : undefined;
    };
    const load = async (): Promise<void> => {
      const text = await textOf();
      const found = text === undefined ? undefined : await services.readPlayset(text);
      if (wanted) reading = found;
    };
    [reading, pictures, isPublic] = [undefined, false, false];
    // The delay keeps the text from being read again at each letter while it is being mended.
    const pause = setTimeout(() => void load().catch(fail), from === "own" && !picked ? 250 : 0);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  });

  $effect(() => {
    if (playset) onchoose(pictures ? playset : withoutPicturesElsewhere(playset));
    else onchoose(source && (!read && (source !== "own" || file || pasted.trim()) ? "loading" : "unread"));
  });

  function paste(text: string): void {
    file = undefined;
    // A long text is a paste, which its source still has, and it could fill the browser's storage.
    if (text.length > 100_000) {
      drafts.set("playsetText");
      drafts.setUnstored("playsetText", text);
    } else drafts.setUnsent("playsetText", { text, label: t("playset.paste") });
  }

  function pick(input: HTMLInputElement): void {
    file = input.files?.[0];
    // Clearing the input lets the same file be picked again once it has been mended.
    input.value = "";
  }
</script>

{#snippet plain(choice: typeof source, name: string)}
  <button type="button" role="radio" aria-checked={source === choice} onclick={() => (source = choice)}>
    <b>{t(`playset.${name}`)}</b> <small>{t(`playset.${name}Hint`)}</small>
  </button>
{/snippet}

{#snippet question()}
  {#if reading?.doubt}<PlaysetQuestion doubt={reading.doubt} bind:isPublic />{/if}
{/snippet}

<div class="ot-skins ot-playsets" role="radiogroup" aria-label={t("playset.title")}>
  {#each ours as one (one.file)}
    <button
      type="button"
      role="radio"
      lang={one.language}
      aria-checked={source === one}
      data-ot-skin={one.skin}
      onclick={() => (source = one)}
    >
      <img class="ot-cover" src={one.picture} alt="" />
      <b>{one.title}</b>
      <small>{one.tone}</small>
      <Translated language={one.language} />
    </button>
  {/each}
  {@render plain("own", "own")}
  {#if blank}{@render plain(undefined, "blank")}{/if}
</div>
{#if source === "own"}
  <label class="ot-side ot-file">
    {file?.name ?? t("playset.file")}
    <input type="file" accept=".md,.txt,.markdown,text/*" onchange={(event) => pick(event.currentTarget)} />
  </label>
  <textarea
    class="ot-field ot-private ot-pasted"
    aria-label={t("playset.paste")}
    placeholder="{t('playset.paste')} · {t('readers.me')}"
    value={pasted}
    {@attach growsWith(() => pasted)}
    oninput={(event) => paste(event.currentTarget.value)}></textarea>
{/if}
{#if read && "playset" in read && playset}
  <PlaysetPreview
    {services}
    read={read.playset}
    {playset}
    {chosen}
    leftOut={read.leftOut ?? []}
    {withheld}
    bind:pictures
    {question}
  />
{:else if read && "problems" in read}
  <div class="ot-side ot-problems" role="alert" {@attach intoView}>
    <b>{t("playset.refused")}</b>
    {#each read.problems as problem, i (i)}
      <p>{problemText(problem, live.view.translator)}</p>
      {#if problem.spoils}<PlaysetSpoiler line={problem.line} text={String(problem.details.text)} />{/if}
    {/each}
  </div>
  {@render question()}
{/if}
