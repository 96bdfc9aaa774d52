<script lang="ts">
  import * as v from "valibot";
  import type { Subject } from "../../art/pictures.ts";
  import { searchSymbols, SYMBOL_INDEX } from "../../art/symbols/index.ts";
  import { report } from "../../report.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Picture from "../parts/Picture.svelte";

  const { drafts, t } = getUi();
  const MOST = 24;

  interface Props {
    /** Names the draft in which the typed words are kept. */
    form: string;
    of: Subject;
    /** Returns the text of a file in the system's folder. */
    load: (path: string) => Promise<string>;
    onpick: (picture: string) => Promise<boolean>;
  }
  const { form, of: subject, load, onpick }: Props = $props();
  let index = $state.raw<string[]>();
  let hasFailed = $state(false);
  const typed = $derived(drafts.get(`${form}.symbol`)?.trim() ?? "");
  /** Until something is typed, the subject's own name is searched for. */
  const words = $derived(typed || subject.name);
  const found = $derived(index ? searchSymbols(words, index, MOST) : []);

  async function loadIndex(): Promise<void> {
    hasFailed = false;
    try {
      index = v.parse(v.array(v.string()), JSON.parse(await load(SYMBOL_INDEX)));
    } catch (error) {
      report("The list of symbols did not load", error);
      hasFailed = true;
    }
  }
  void loadIndex();
</script>

<div class="ot-stack ot-symbols">
  <Field name="{form}.symbol" transient stays label={t("picture.symbolSearch")} />
  <div class="ot-symbol-grid">
    {#each found as id (id)}
      {const picture = $derived(`symbol:${id}`)}
      {const label = $derived(id.replaceAll("-", " "))}
      <button
        type="button"
        lang="en"
        aria-label={label}
        title={label}
        aria-pressed={picture === subject.picture}
        onclick={() => onpick(picture)}
      >
        <Picture of={{ ...subject, picture }} class="ot-cover" />
      </button>
    {/each}
  </div>
  {#if hasFailed}
    <div class="ot-row" role="alert">
      <small>{t("picture.symbolsFailed")}</small>
      <Button label="picture.symbolsAgain" act={loadIndex} />
    </div>
  {:else if index && typed && !found.length}
    <small role="status">{t("picture.noSymbol")}</small>
  {/if}
  <small>{t("picture.symbolCredit")}</small>
</div>
