<script lang="ts">
  import type { SessionStory } from "../../story/session.ts";
  import { say, t } from "../words.ts";

  const { story }: { story: SessionStory } = $props();
</script>

<div class="ot-recap">
  {#each story.recap as { number, title, description, roles, beats }, i (i)}
    <div class="ot-stack">
      <i class="ot-slot" aria-hidden="true">{number}</i>
      <p role="heading" aria-level="2" class="ot-title">{title || t("table.scene", { number })}</p>
      <small>{roles.map(say).join(" ")}</small>
      {#if description}<p class="ot-description">{description}</p>{/if}
      {#each beats as { heading, ruleset, lines }, j (j)}
        <div class={[heading && "ot-side ot-on"]} data-ruleset={ruleset}>
          {#if heading}<b>{say(heading)}</b>{/if}
          {#each lines as line, k (k)}<p data-line={line.type}>{say(line)}</p>{/each}
        </div>
      {/each}
    </div>
  {:else}<small>{t("recap.empty")}</small>{/each}
</div>
