<!-- Shows every word of a playset that everyone will read, each paragraph with a button that makes it secret. -->
<script lang="ts">
  import type { SvelteSet } from "svelte/reactivity";
  import type { Playset } from "../../rules/setting/playset.ts";
  import { paragraphText, publicWords, type Paragraph } from "../../text/playset/public.ts";
  import { getUi } from "../context.ts";

  const { t } = getUi();
  /** A large playset is drawn this many lines at a time, so that the page never stalls. */
  const SLICE = 300;

  interface Props {
    /** This is what the file would publish, and `kept` is what is left of that after the importer's choices. */
    offered: Playset;
    kept: Playset;
    chosen: SvelteSet<string>;
  }
  const { offered, kept, chosen }: Props = $props();

  interface Row extends Paragraph {
    is: "part" | "name" | "paragraph";
    /** This is the key of the passage that the row belongs to. A clock has its own, since it goes with its element. */
    under?: string | undefined;
  }
  const rows = $derived(
    publicWords(offered).flatMap(({ part, name, key, paragraphs }, i, all): Row[] => [
      ...(part === all[i - 1]?.part || part === "about"
        ? []
        : [{ is: "part", text: t(`playset.part.${part}`) } as const]),
      ...(name ? [{ is: "name", text: name, under: key, ...(key && { key }) } as const] : []),
      ...paragraphs.map(
        (paragraph) => ({ ...paragraph, is: "paragraph", under: part === "clocks" ? paragraph.key : key }) as const,
      ),
    ]),
  );
  const stillPublic = $derived(
    new Set(publicWords(kept).flatMap((passage) => [passage, ...passage.paragraphs].map(({ key }) => key))),
  );
  const firstKey = $derived(rows.find(({ key }) => key)?.key);
  let drawn = $state(SLICE);

  $effect(() => {
    if (drawn >= rows.length) return;
    const next = setTimeout(() => (drawn += SLICE), 20);
    return () => clearTimeout(next);
  });

  /** The list is one stop for Tab, since it has hundreds of buttons. The arrow keys move among them. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    const buttons: HTMLElement[] = [...(event.currentTarget.closest(".ot-public")?.querySelectorAll("button") ?? [])];
    buttons[buttons.indexOf(event.currentTarget) + by]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }
</script>

{#if rows.length}
  <p class="ot-public-head"><b>{t("playset.public")}</b> <small>{t("playset.publicHint")}</small></p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A region that scrolls must be reached by keyboard.) -->
  <div class="ot-public" role="region" aria-label={t("playset.public")} tabindex="0">
    {#each rows.slice(0, drawn) as row, i (i)}
      {const { key, label, under } = $derived(row)}
      {const text = $derived(paragraphText({ ...row, label: "" }, t("trait.weakness")))}
      {const isChosen = $derived(key !== undefined && chosen.has(key))}
      {const isPrepared = $derived(under !== undefined && !stillPublic.has(under))}
      <div data-is={row.is} data-secret={isChosen || isPrepared || undefined}>
        <p>
          {#if isChosen}<small>{t("prepare.secret")}</small>{/if}
          {#if label}<small>{t(`playset.field.${label}`, { slot: row.slot ?? "" })}</small>{/if}
          {text}
        </p>
        {#if key && (!isPrepared || isChosen)}
          <button
            type="button"
            tabindex={key === firstKey ? 0 : -1}
            data-chosen={isChosen || undefined}
            aria-label={t(isChosen ? "playset.makeThisPublic" : "playset.makeThisSecret", { text: text.slice(0, 80) })}
            onclick={() => chosen.delete(key) || chosen.add(key)}
            onkeydown={step}
          >
            <span>{t(isChosen ? "playset.makePublic" : "playset.makeSecret")}</span>
          </button>
        {:else if isPrepared && row.is === "name"}<small>{t("prepare.secret")}</small>{/if}
      </div>
    {/each}
  </div>
{/if}
