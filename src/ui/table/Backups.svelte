<script lang="ts">
  import { uses } from "../../rules/table/house.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import Points from "../parts/Points.svelte";
  import { t } from "../words.ts";
  import type { RestorePlan, Source, TableServices } from "./services.ts";

  const { services }: { services: TableServices } = $props();
  const { table, gamemaster, players, status } = $derived(live.view);
  const users = $derived([
    ...[...players].map(([id, { name }]) => [id, name] as const),
    ["", t("backup.nobody")] as const,
  ]);
  let sources = $state.raw<Source[]>([]);
  let plan = $state.raw<RestorePlan>();
  let matches = $state<Record<string, string | undefined>>({});
  let working = $state(false);

  const findSources = (): Promise<unknown> => services.sources().then((found) => (sources = found));
  $effect(() => void findSources());

  /** One long job at a time, so that a second click cannot restore twice. */
  async function work(job: () => Promise<unknown>): Promise<void> {
    if (working) return;
    working = true;
    await job()
      .then(findSources)
      .finally(() => (working = false));
  }

  async function consider(planned: Promise<RestorePlan | undefined>): Promise<void> {
    plan = await planned;
    matches = Object.fromEntries(plan?.seats.map(({ id, user }) => [id, user]) ?? []);
  }

  function pickFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void work(() => consider(services.planFromFile(file))).then(() => (input.value = ""));
  }

  async function restore(): Promise<void> {
    if (await plan?.apply($state.snapshot(matches))) plan = undefined;
  }
</script>

<h2>{t("backup.title")}</h2>
<div class="ot-stack" aria-busy={working}>
  {#if plan}
    <div class="ot-side">
      <p>
        {t(uses(table, "traits") ? "backup.plan" : "backup.planPlain", {
          sessions: plan.sessions,
          elements: plan.elements,
          wounds: plan.wounds,
          chapters: plan.chapters,
        })}
      </p>
      {#each plan.seats as { id, name, story, bonus } (id)}
        <div class="ot-row ot-spread">
          <span>
            <b>{name}</b>
            {#if uses(table, "points")}<Points pool={{ story, bonus }} />{/if}
          </span>
          <Choice
            label={t("backup.playedBy", { name })}
            options={users}
            value={matches[id] ?? ""}
            onchange={(user: string) => (matches[id] = user || undefined)}
          />
        </div>
      {/each}
      <small>{t("backup.keeps")}</small>
      <div class="ot-row ot-even">
        <Button label="backup.restore" main act={() => work(restore)} />
        <Button label="common.cancel" act={() => (plan = undefined)} />
      </div>
    </div>
  {:else}
    {#if status !== "lost"}<div class="ot-row">
        <Button label="backup.export" act={() => work(() => services.exportTable())} />
      </div>{/if}
    {#each sources as source, i (i)}
      <div class="ot-notice">
        <span>{source.label}</span>
        {#if gamemaster}<Button label="backup.review" act={() => work(() => consider(source.plan()))} />{/if}
        {#if source.download}<Button label="backup.download" act={source.download} />{/if}
        {#if source.dismiss}<Button label="common.delete" act={() => work(async () => await source.dismiss?.())} />{/if}
      </div>
    {/each}
    {#if gamemaster}
      <label class="ot-side ot-file">
        {t("backup.fromFile")}<input type="file" accept=".json" onchange={pickFile} />
      </label>
      {#if status === "lost"}<div class="ot-row">
          <Button label="backup.afresh" act={() => work(() => services.startAfresh())} />
        </div>{/if}
    {:else}<small>{t("backup.needsGamemaster")}</small>{/if}
  {/if}
</div>
