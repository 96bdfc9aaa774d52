<script lang="ts">
  import { say, t } from "../words.ts";
  import type { SessionStory } from "./desk.ts";

  const { story }: { story: SessionStory } = $props();
</script>

<div class="ot-recap">
  {#each story.recap as { line, depth }, i (i)}<p data-depth={depth}>{say(line)}</p>{:else}<small>
      {t("recap.empty")}
    </small>{/each}
</div>
