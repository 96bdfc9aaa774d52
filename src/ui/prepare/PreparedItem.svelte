<script lang="ts">
  import type { Snippet } from "svelte";
  import { asTyped } from "../../rules/core/links.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { isFaceDown } from "../../rules/preparation/access.ts";
  import { asClock, clocksFor } from "../../rules/story/clocks.ts";
  import { seatIdOf } from "../../rules/seats/users.ts";
  import { readTraits } from "../../text/traits.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import AddClock from "../clocks/AddClock.svelte";
  import Clock from "../clocks/Clock.svelte";
  import Prose from "../parts/Prose.svelte";
  import { marksSecrets } from "./face-down.ts";
  import Readers from "./Readers.svelte";
  import SceneParts from "./SceneParts.svelte";
  import Share from "./Share.svelte";
  import Secret from "./Secret.svelte";

  const { drafts, host, live, nameOf, ratingName, send, t } = getUi();

  type Change = Partial<Pick<Prepared, "name" | "text" | "traits" | "group">>;
  /** `tools` is given what the item is called. */
  const { item, tools }: { item: Prepared; tools?: Snippet<[string]> } = $props();
  const { id, kind, text, traits, from } = $derived(item);
  /** The story has all of it but its traits, so the rest is edited there. */
  const isHeld = $derived(Boolean(item.held && recordOf(live.table, id)));
  const name = $derived(recordOf(live.table, isHeld ? id : item.about)?.name ?? item.name);
  const isElement = $derived(kind !== "note" && kind !== "scene" && kind !== "secret" && kind !== "clock");
  const label = $derived(name || asTyped(text));
  const isLaid = $derived(isFaceDown(item));
  const readers = $derived(isLaid ? "holders" : "me");
  const edits = $derived(live.offers({ type: "revisePrepared", item: id, change: {} }));
  const clocks = $derived(
    clocksFor(live.table, live.view.sender.user).filter((each) => each.private && each.about === id),
  );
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
    const shares = command.type === "handOver" || command.type === "layFaceDown" || command.type === "revealPrepared";
    if (drafts.get(`${id}.traits`)?.trim() || !shares) return;
    const secret =
      live.table.preparation.find((each) => each.about === id && each.kind === "secret" && each.owner)?.text ?? "";
    const shown = {
      name: drafts.onScreen(`${id}.name`, item.name),
      text: drafts.onScreen(`${id}.text`, text),
      ...(command.type !== "revealPrepared" && { secret: drafts.onScreen(`${id}.secret`, secret) }),
    };
    await send({ ...command, shown });
  }
</script>

<div class="ot-side ot-prepared" role="group" aria-label={label}>
  <p class="ot-eyebrow">
    {t(item.ending ? "ending.scene" : isElement ? `kind.${kind}` : `prepare.${kind}`)}
    {#if isLaid && marksSecrets(live.view)}<small><Readers items={[item]} /></small>
    {:else if from}<small>{t("prepare.from", { name: nameOf(seatIdOf(live.table, from)) })}</small>{/if}
    <span>{@render tools?.(label)}</span>
  </p>
  {#if kind === "clock"}<Clock clock={{ ...asClock(item), private: true }} placed />
  {:else if kind === "secret" || isHeld || !edits}<p class="ot-title">{name}</p>
  {:else if kind !== "note"}
    <div class="ot-title">
      <Field
        name="{id}.name"
        label={t("sheet.name")}
        value={name}
        inPlace
        {readers}
        onsubmit={(words: string, was: string) => revise({ name: words }, { name: was })}
      />
    </div>
  {/if}
  {#if isHeld}<small>{t("prepare.inStory")}</small>
  {:else if !edits}<p class="ot-description"><Prose {text} /></p>
  {:else if kind !== "clock"}
    <Field
      name="{id}.text"
      label={t(kind === "scene" ? "table.describeScene" : isElement ? "prepare.known" : `prepare.${kind}`)}
      value={text}
      inPlace
      long
      {readers}
      onsubmit={(words: string, was: string) => revise({ text: words }, { text: was })}
    />
  {/if}
  {#if isElement}
    {#if uses(live.table, "traits")}
      <div class="ot-row">
        {#each traits as trait, i (i)}
          <Chip {trait}>
            {#if edits}<Button
                icon="×"
                label="common.remove"
                data={{ name: trait.name }}
                act={() => revise({ traits: traits.toSpliced(i, 1) }, { traits })}
              />{/if}
          </Chip>
        {/each}
      </div>
      {#if edits}<Field
          name="{id}.traits"
          label={t("sheet.addTrait", { rating: ratingName(3) })}
          {readers}
          read={(line: string) => readTraits(line, ratingWords(host.translator))}
          onsubmit={addTraits}
        />{/if}
    {/if}
    <Secret about={id} {name} invites={!isLaid} reveals={false} />
  {:else if kind === "scene"}
    <SceneParts {item} {edits} />
    <Secret about={id} {name} label="prepare.notes" invites={!isLaid} reveals={false} />
  {/if}
  {#each clocks as clock (clock.id)}
    <div class="ot-line">
      <Clock {clock} />
      <Move icon="×" label="common.remove" data={{ name: clock.name }} command={{ type: "discard", item: clock.id }} />
    </div>
  {/each}
  {#if kind === "scene" && !isLaid}<AddClock about={id} />{/if}
  {#if edits}
    <Field
      name="{id}.group"
      label={t("prepare.group")}
      value={item.group ?? ""}
      inPlace
      readers={isLaid && !from ? "all" : readers}
      onsubmit={(group: string, was: string) => revise({ group }, { group: was })}
    />
  {/if}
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
      {#if isLaid}<Share about={id} />
      {:else}
        {#if seat}<Button label="prepare.handOver" act={() => (step = "handOver")} />{/if}
        {#if marksSecrets(live.view)}
          <Move
            label="secret.lay"
            hint={t("secret.layHint")}
            command={{ type: "layFaceDown", item: id }}
            submit={share}
          />
        {/if}
      {/if}
      {#if edits}<Button label="common.delete" act={() => (step = "discard")} />{/if}
    {/if}
    {#if step}<Button label="common.cancel" act={() => (step = undefined)} />{/if}
    {#if step === "discard"}<Move label="prepare.discard" command={{ type: "discard", item: id }} />{/if}
  </div>
</div>
