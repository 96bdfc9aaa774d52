<!-- Shows a client in memory on the real table screen, with any sheet that it opens laid over it. -->
<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import type { MemoryClient } from "../../memory/client.ts";
  import { actorOf } from "../../rules/cast/records.ts";
  import { dismissedBy } from "../../ui/dismiss.ts";
  import { showTable, turnToElement } from "../../ui/table/index.ts";
  import { holding } from "./holding.ts";

  const { client }: { client: MemoryClient } = $props();
  let skin = $derived(client.table.skin);
  let sheet = $state<string>();
  const close = (): void => void (sheet = undefined);

  $effect(() => client.subscribe(() => (skin = client.table.skin)));
  $effect(() => {
    Object.assign(client.ports.screen, {
      openSheet: (address: string) => (sheet = actorOf(address)),
      openTable: () => Promise.resolve().then(close),
      showElement: (id: string) => turnToElement(client.host, id),
    });
  });

  async function drawSheet(parent: HTMLElement): Promise<() => void> {
    const [{ showActor }, open] = await Promise.all([
      lazy(import("../../ui/sheets/index.svelte.ts")),
      client.openSheet(sheet),
    ]);
    const shown = showActor(client.host, parent, open.read);
    const update = (): void => queueMicrotask(() => shown.update());
    const stops = [client.subscribe(update), (await client.edits()).subscribe(update), shown.close];
    return () => stops.forEach((stop) => stop());
  }
</script>

<main class="ot-rehearsal-table ot-phone-column" data-ot-skin={skin}>
  <div class="ot-window" {@attach holding((parent) => showTable(client.host, parent, client.services))}></div>
  {#key sheet}
    {#if sheet}
      <div class="ot-rehearsal-sheet" {@attach dismissedBy(close)}>
        <button type="button" class="ot-button" onclick={close} {@attach (button: HTMLElement) => button.focus()}>
          {client.translator.t("common.close")}
        </button>
        <div class="ot-window" {@attach holding(drawSheet)}></div>
      </div>
    {/if}
  {/key}
</main>
