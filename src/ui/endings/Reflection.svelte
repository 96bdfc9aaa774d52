<!-- Asks a player, as a session ends, whether their character's want or bonds have changed. -->
<script lang="ts">
  import type { ShownCharacter } from "../../client/host.ts";
  import type { SettingServices } from "../../client/services.ts";
  import { asTyped } from "../../rules/core/links.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Drives from "../sheets/Drives.svelte";

  const { live, t } = getUi();
  const { character, services }: { character: ShownCharacter; services: SettingServices } = $props();
  const { sheet, name, want, bonds } = $derived(character);
  const view = $derived({ id: sheet, want: asTyped(want), bonds: asTyped(bonds), links: [], editable: true });
  let open = $state(false);
</script>

<div class="ot-notice ot-ask" role="group" aria-label={t("reflection.ask", { name })}>
  <span>{t("reflection.ask", { name })}</span>
  {#if !open}<Button label="reflection.yes" act={() => (open = true)} />{/if}
  <Move label={open ? "reflection.done" : "reflection.no"} command={{ type: "reflect" }} as={live.view.own} />
  {#if open}
    <Drives {view} actions={{ change: (change, was) => services.changeDrives(sheet, change, was) }} editing />
  {/if}
</div>
