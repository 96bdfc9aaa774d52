<!-- Starts a clock. Its choices appear once it has a name, so that the empty form is one line. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Toggle from "../parts/Toggle.svelte";
  import { sizedIn, sizeOptions, USUAL_SIZE } from "./sizes.ts";

  const { drafts, live, send, t } = getUi();
  /** Without `about`, the player chooses among the threads and the elements in the scene. */
  const { about }: { about?: string } = $props();
  const form = $derived(`${about ?? "new"}.clock`);
  const mayBePublic = $derived(live.offers({ type: "addClock", name: ANY_TEXT, size: USUAL_SIZE, about }));
  const sized = $derived(sizedIn(drafts.get(form) ?? ""));
  const size = $derived(drafts.number(`${form}.size`, USUAL_SIZE));
  const isPrivate = $derived(!mayBePublic || Boolean(drafts.get(`${form}.private`)));
  const subjects = $derived([
    { id: "", name: t("clock.aboutNothing") },
    ...live.table.threads.map(({ id, text }) => ({ id, name: inPlainWords(live.view, text) })),
    ...live.table.scene.elements.flatMap((id) => recordOf(live.table, id) ?? []),
  ]);
  const chosen = $derived(byId(subjects, drafts.get(`${form}.about`))?.id ?? "");

  async function add(name: string): Promise<boolean> {
    const subject = about ?? chosen;
    const isAdded = await send({
      type: "addClock",
      name,
      size,
      ...sizedIn(name),
      private: isPrivate,
      ...(subject && { about: subject }),
    });
    if (isAdded) drafts.set(`${form}.about`);
    return isAdded;
  }
</script>

<Field
  name={form}
  label={t(isPrivate ? "clock.addPrivate" : "clock.add")}
  readers={isPrivate ? "me" : "all"}
  onsubmit={add}
/>
{#if drafts.get(form)}
  <div class="ot-row ot-clock-choices">
    {#if sized}<small>{t("clock.segments", { size: sized.size })}</small>
    {:else}
      <Choice
        label={t("field.size")}
        options={sizeOptions(t)}
        value={size}
        onchange={(each: number) => drafts.set(`${form}.size`, String(each))}
      />
    {/if}
    {#if !about && subjects.length > 1}
      <Choice
        label={t("clock.about")}
        options={subjects.map(({ id, name }) => [id, name] as const)}
        value={chosen}
        onchange={(id: string) => drafts.set(`${form}.about`, id)}
      />
    {/if}
    {#if mayBePublic}
      <Toggle
        label={t("clock.private")}
        on={isPrivate}
        onchange={(on: boolean) => drafts.set(`${form}.private`, on ? "on" : undefined)}
      />
    {/if}
    <Button label="clock.start" act={() => drafts.sendForm([form], () => add(drafts.onScreen(form, "")))} />
  </div>
{/if}
