<!-- Stands beside the story with the cast, the seats and the open threads. In a narrow window it folds to a row of faces. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import type { TableServices } from "../../client/services.ts";
  import { elementWith } from "../../rules/cast/records.ts";
  import AddClock from "../clocks/AddClock.svelte";
  import Clocks from "../clocks/Clocks.svelte";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import { dismissedBy } from "../dismiss.ts";
  import { gradually } from "../gradually.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Secret from "../prepare/Secret.svelte";
  import Threads from "../world/Threads.svelte";
  import BringIn from "./BringIn.svelte";
  import CastCharacter from "./CastCharacter.svelte";
  import CastElement from "./CastElement.svelte";
  import { isInterval } from "./interval.ts";
  import { tools } from "./later.svelte.ts";
  import SeatStrip from "./SeatStrip.svelte";

  const { live, send, t } = getUi();
  const PAGE = 30;
  const { services }: { services: TableServices } = $props();
  const { table } = $derived(live);
  const isPlayed = $derived(!isInterval(table));
  const elements = $derived(table.scene.elements.flatMap((id) => elementWith(table, id) ?? []));
  /** While the ring is open, it shows this seat's actions. */
  let picked = $state<string>();
  /** The story and the seats are drawn first, then the cast, and then the threads. */
  const drawn = gradually(1, () => 2);
  let shown = $state(PAGE);
  let unfolded = $state(false);
  let sidebar = $state<HTMLElement>();

  function closeRing(): void {
    sidebar?.querySelector<HTMLElement>('.ot-strip [aria-expanded="true"]')?.focus();
    picked = undefined;
  }
</script>

<div class={["ot-sidebar", unfolded && "ot-open"]} role="region" aria-label={t("byEar.beside")} bind:this={sidebar}>
  <div class="ot-seats" {@attach picked !== undefined && dismissedBy(closeRing, () => (picked = undefined))}>
    <SeatStrip {picked} onpick={(seat: string) => (picked = picked === seat ? undefined : seat)} />
    <Button label="cast.show" pressed={unfolded} act={() => (unfolded = !unfolded)} />
    {#if picked !== undefined && tools.code}<tools.code.Circle bind:picked onclose={closeRing} />{/if}
  </div>
  <div class="ot-stack ot-beside">
    {#if isPlayed && drawn.count > 0}
      <div class="ot-stack">
        <div class="ot-stack ot-cast-list" role="group" aria-label={t("story.inScene")}>
          <h2>{t("story.inScene")}</h2>
          {#each table.scene.actors as seat (seat)}<CastCharacter {seat} {services} />{/each}
          {#each elements.slice(0, shown) as element (element.id)}<CastElement {element} />{/each}
          {#if elements.length > shown}<Button label="common.showMore" act={() => (shown += 2 * PAGE)} />{/if}
        </div>
        {#each table.scene.sources ?? [] as about (about)}
          <div class="ot-cast-row ot-scene-notes">
            <Secret {about} name={inPlainWords(live.view, table.scene.title)} label="prepare.notes" invites={false} />
          </div>
        {/each}
        <BringIn />
        {#if !live.narrates && live.offers({ type: "request", text: ANY_TEXT })}
          <Field
            name="request"
            label={t("story.request")}
            onsubmit={(text: string) => send({ type: "request", text })}
          />
        {/if}
        {#if live.narrates && tools.code}<tools.code.NarratorHelp {services} />{/if}
      </div>
    {/if}
    {#if drawn.count > 1}
      <div class="ot-stack ot-countdown"><Clocks brief /></div>
      <div class="ot-stack ot-loose-ends">
        <Threads brief />
        {#if live.narrates && isPlayed}<AddClock />{/if}
        {#each ["line", "veil"] as kind (kind)}
          {const texts = $derived(table.boundaries.flatMap((each) => (each.kind === kind ? each.text : [])))}
          {#if texts.length}<p><small>{t(`safety.${kind}`)}</small> {texts.join(" · ")}</p>{/if}
        {/each}
      </div>
    {/if}
  </div>
</div>
