<script lang="ts">
  import { asTyped } from "../../rules/core/links.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { readTraits } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import Secret from "./Secret.svelte";

  const { drafts, host, live, nameOf, ratingName, send, t } = getUi();

  type Change = Partial<Pick<Prepared, "name" | "text" | "traits">>;
  const { item }: { item: Prepared } = $props();
  const { id, kind, text, traits, from } = $derived(item);
  /** The story has all of it but its traits, so the rest is edited there. */
  const isHeld = $derived(Boolean(item.held && recordOf(live.table, id)));
  const name = $derived(recordOf(live.table, isHeld ? id : item.about)?.name ?? item.name);
  const isElement = $derived(kind !== "note" && kind !== "scene" && kind !== "secret");
  const others = $derived(seated(live.table).filter((seat) => seat.id !== live.view.own));
  let step = $state<"handOver" | "discard">();
  let recipient = $state<string>();
  const seat = $derived((byId(others, recipient) ?? byId(others, live.table.narrator) ?? others[0])?.id);

  const revise = (change: Change, was: Change): Promise<boolean> =>
    send({ type: "revisePrepared", item: id, change, was });

  function addTraits(line: string): Promise<boolean> | boolean {
    const read = readTraits(line, ratingWords(host.translator));
    return allRead(host, read) && revise({ traits: [...traits, ...read.traits] }, { traits });
  }

  /** Shares the item as it is on screen, including a trait that was typed and not yet entered. */
  async function share(command: Command): Promise<void> {
    const typed = drafts.get(`${id}.traits`)?.trim();
    if (typed) await drafts.sendForm([`${id}.traits`], () => addTraits(typed));
    if (drafts.get(`${id}.traits`)?.trim() || (command.type !== "handOver" && command.type !== "revealPrepared"))
      return;
    const secret = live.table.preparation.find(({ about, owner }) => about === id && owner === item.owner)?.text ?? "";
    const shown = {
      name: drafts.onScreen(`${id}.name`, item.name),
      text: drafts.onScreen(`${id}.text`, text),
      ...(command.type === "handOver" && { secret: drafts.onScreen(`${id}.secret`, secret) }),
    };
    await send({ ...command, shown });
  }
</script>

<div class="ot-side ot-prepared" role="group" aria-label={name || asTyped(text)}>
  <p class="ot-eyebrow">
    {t(isElement ? `kind.${kind}` : `prepare.${kind}`)}
    {#if from}<small>{t("prepare.from", { name: nameOf(from) })}</small>{/if}
  </p>
  {#if kind === "secret" || isHeld}<p class="ot-title">{name}</p>
  {:else if kind !== "note"}
    <div class="ot-title">
      <Field
        name="{id}.name"
        label={t("sheet.name")}
        value={name}
        inPlace
        readers="me"
        onsubmit={(words: string, was: string) => revise({ name: words }, { name: was })}
      />
    </div>
  {/if}
  {#if isHeld}<small>{t("prepare.inStory")}</small>
  {:else}
    <Field
      name="{id}.text"
      label={t(kind === "scene" ? "table.describeScene" : isElement ? "prepare.known" : `prepare.${kind}`)}
      value={text}
      inPlace
      long
      readers="me"
      onsubmit={(words: string, was: string) => revise({ text: words }, { text: was })}
    />
  {/if}
  {#if item.cast?.length}<p><small>{t("story.inScene")}</small> {item.cast.join(" · ")}</p>{/if}
  {#if isElement}
    {#if uses(live.table, "traits")}
      <div class="ot-row">
        {#each traits as trait, i (i)}
          <Chip {trait}>
            <Button
              icon="×"
              label="common.remove"
              data={{ name: trait.name }}
              act={() => revise({ traits: traits.toSpliced(i, 1) }, { traits })}
            />
          </Chip>
        {/each}
      </div>
      <Field
        name="{id}.traits"
        label={t("sheet.addTrait", { rating: ratingName(3) })}
        readers="me"
        read={(line: string) => readTraits(line, ratingWords(host.translator))}
        onsubmit={addTraits}
      />
    {/if}
    <Secret about={id} {name} invites reveals={false} />
  {:else if kind === "scene"}<Secret about={id} {name} invites={false} reveals={false} />{/if}
  <div class="ot-row">
    {#if step === "handOver" && seat}
      <Choice
        label={t("prepare.toWhom")}
        options={others.map((other) => [other.id, nameOf(other.id)] as const)}
        value={seat}
        onchange={(chosen: string) => (recipient = chosen)}
      />
      <Move
        label="prepare.handTo"
        data={{ name: nameOf(seat) }}
        command={{ type: "handOver", item: id, seat }}
        submit={share}
      />
    {:else if step === "discard"}<small>{t("prepare.forGood")}</small>
    {:else}
      <Move
        label={isHeld ? "prepare.revealTraits" : "prepare.reveal"}
        command={{ type: "revealPrepared", item: id }}
        explains={["notNarrator"]}
        submit={share}
      />
      {#if seat}<Button label="prepare.handOver" act={() => (step = "handOver")} />{/if}
      <Button label="common.delete" act={() => (step = "discard")} />
    {/if}
    {#if step}<Button label="common.cancel" act={() => (step = undefined)} />{/if}
    {#if step === "discard"}<Move label="prepare.discard" command={{ type: "discard", item: id }} />{/if}
  </div>
</div>
