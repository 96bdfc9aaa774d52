<script lang="ts">
  import type { KnownClock } from "../../rules/story/clocks.ts";
  import { getUi } from "../context.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Dial from "./Dial.svelte";

  const { drafts, send, t } = getUi();
  const { clock }: { clock: KnownClock } = $props();
  const { id, name, size, filled } = $derived(clock);
  const form = $derived(`${id}.outcome`);
</script>

<div class="ot-notice ot-ask" data-question role="group" aria-label={t("clock.full", { name })}>
  <Dial {size} {filled} />
  <span>{t("clock.full", { name })}</span>
  {#if !drafts.get(form)}<Move label="clock.close" command={{ type: "closeClock", clock: id }} />{/if}
  <div class="ot-line">
    <Field
      name={form}
      label={t("clock.outcome")}
      long
      button="write.send"
      onsubmit={(text: string) => send({ type: "closeClock", clock: id, text })}
    />
  </div>
</div>
