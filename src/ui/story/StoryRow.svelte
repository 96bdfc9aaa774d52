<script lang="ts">
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import type { Row } from "./rows.ts";
  import SceneRow from "./SceneRow.svelte";
  import SessionRow from "./SessionRow.svelte";
  import StoryLine from "./StoryLine.svelte";

  const { host, t } = getUi();
  const { row }: { row: Row } = $props();
</script>

{#if row.kind === "line"}<StoryLine line={row.line} session={row.session} scene={row.scene} isBetween={row.isBetween} />
{:else if row.kind === "scene"}<SceneRow session={row.session} scene={row.scene} />
{:else if row.kind === "session"}<SessionRow story={row.story} />
{:else}
  <div class="ot-left-off">
    <span class="ot-eyebrow">{t("line.leftOff")}</span>
    <Button label="line.caughtUp" act={() => host.catchUp()} />
  </div>
{/if}
