<!-- Lists the sessions, and the scenes of one of them, to jump by. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import type { TableServices } from "../../client/services.ts";
  import { messageOf, report } from "../../report.ts";
  import type { StoryScene } from "../../story/feed/types.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import { sceneKey, turnToRow } from "../places.ts";

  const { drafts, host, live, t } = getUi();
  const { stories, onjump }: { stories: TableServices["stories"]; onjump: () => void } = $props();
  const now = $derived(live.table.session.number);
  const titles = $derived(new Map(live.table.sessionNotes.map(({ id, title }) => [Number(id), title])));
  let opened = $state(live.table.session.number);

  async function scenesOf(session: number): Promise<StoryScene[]> {
    try {
      if (session) await stories.load(session);
    } catch (error) {
      report("The story could not be read", error);
      host.warn(t("line.unread", { cause: messageOf(error) }));
    }
    return stories.peek(session).story?.scenes.filter(({ between }) => !between) ?? [];
  }

  function jump(session: number, key?: string): void {
    turnToRow(drafts, session, key);
    onjump();
  }
</script>

{#each { length: now }, i (i)}
  {const session = $derived(now - i)}
  {const data = $derived({ number: session })}
  <div class="ot-line">
    <button type="button" class="ot-item" onclick={() => jump(session)}>
      <b>{t("table.session", data)}</b>
      {inPlainWords(live.view, titles.get(session) ?? "")}
    </button>
    <Button
      icon={opened === session ? "▾" : "▸"}
      label="line.scenesOf"
      {data}
      act={() => (opened = opened === session ? 0 : session)}
    />
  </div>
  {#if opened === session}
    {#await scenesOf(session) then scenes}
      {#each scenes.toReversed() as { number, title }, j (j)}
        <button type="button" class="ot-item ot-inset" onclick={() => jump(session, sceneKey(session, number))}>
          <small>{t("table.scene", { number })}</small>
          {inPlainWords(live.view, title)}
        </button>
      {/each}
    {/await}
  {/if}
{/each}
