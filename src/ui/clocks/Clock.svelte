<script lang="ts">
  import { recordOf } from "../../rules/cast/records.ts";
  import { byId } from "../../rules/core/lists.ts";
  import type { KnownClock } from "../../rules/story/clocks.ts";
  import { getUi } from "../context.ts";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import Dial from "./Dial.svelte";
  import { sizeOptions } from "./sizes.ts";

  const { live, send, t } = getUi();

  interface Props {
    clock: KnownClock;
    /** A brief clock can only be ticked. */
    brief?: boolean;
    /** Whether to say what the clock belongs to. */
    placed?: boolean;
  }
  const { clock, brief = false, placed = false }: Props = $props();
  const { id, name, size, filled, about } = $derived(clock);
  const data = $derived({ name });
  const edits = $derived(!brief && live.offers({ type: "reviseClock", clock: id }));
  const subject = $derived(placed && (byId(live.table.threads, about)?.text ?? recordOf(live.table, about)?.name));
</script>

<div
  class={["ot-clock", clock.private && "ot-private", filled === size && "ot-run-out"]}
  role="group"
  aria-label={name}
>
  <Dial {size} {filled} />
  <div>
    {#if edits}
      <Field
        name="{id}.name"
        label={t("clock.name")}
        value={name}
        inPlace
        readers={clock.private && "me"}
        onsubmit={(words: string, was: string) => send({ type: "reviseClock", clock: id, name: words, was })}
      />
    {:else}<b title={brief ? name : undefined}>{name}</b>{/if}
    <small>
      {t(`clock.${brief ? "brief" : "count"}${clock.private ? "Private" : ""}`, { filled, size })}
      {#if subject}· <Prose text={subject} />{/if}
    </small>
  </div>
  {#if !brief}
    <Move icon="−" label="clock.untick" {data} repeats command={{ type: "tickClock", clock: id, by: -1 }} />
  {/if}
  <Move icon="+" label="clock.tick" {data} repeats command={{ type: "tickClock", clock: id }} />
  {#if edits}
    <div class="ot-row">
      <Choice
        label={t("field.size")}
        options={sizeOptions(t).filter(([each]) => each >= filled)}
        value={size}
        onchange={(chosen: number) => send({ type: "reviseClock", clock: id, size: chosen })}
      />
      {#if !clock.private}<Move label="clock.close" command={{ type: "closeClock", clock: id }} />{/if}
    </div>
  {/if}
</div>
