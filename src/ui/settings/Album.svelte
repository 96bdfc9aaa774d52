<!-- Shows how much room the players' own pictures take, and lets a player remove any that they may see. -->
<script lang="ts">
  import type { Album, TableServices } from "../../client/services.ts";
  import { reporting } from "../../report.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import ProgressBar from "../parts/ProgressBar.svelte";

  const { host, pictures, t } = getUi();
  const PAGE = 24;
  const { services }: { services: TableServices } = $props();
  let album = $state.raw<Album>();
  let doomed = $state<string>();
  let progress = $state<number>();
  let shown = $state(PAGE);

  /** It rounds up, so that a few small pictures do not read as none. */
  const megabytes = (size: number): string =>
    (Math.ceil(size / 100_000) / 10).toLocaleString(host.translator.language());

  async function move(): Promise<void> {
    if (progress !== undefined) return;
    progress = 0;
    await services.movePictures((share) => (progress = share)).finally(() => (progress = undefined));
  }

  $effect(() => {
    let wanted: unknown = progress === undefined && pictures();
    if (wanted)
      queueMicrotask(
        () =>
          void services.album().then((read) => wanted && (album = read), reporting("The pictures could not be listed")),
      );
    return () => (wanted = undefined);
  });
</script>

<!-- One button asks and cancels, so the focus stays and a double click deletes nothing. -->
{#snippet deleting(ids: string[])}
  {const isDoomed = $derived(doomed === ids.join())}
  <Button
    label={isDoomed ? "common.cancel" : "common.delete"}
    act={() => (doomed = isDoomed ? undefined : ids.join())}
  />
  {#if isDoomed}<Button
      label="prepare.discard"
      act={() => Promise.all(ids.map((id) => services.removePicture(id)))}
    />{/if}
{/snippet}

<h2>{t("album.title")}</h2>
{#if album}
  <p>{t("album.used", { used: megabytes(album.used), max: megabytes(album.limit) })}</p>
  <small>{t("album.why")}</small>
  <div class="ot-album">
    {#each album.pictures.toReversed().slice(0, shown) as { id, size, isUsed }, i (id)}
      <div role="group" aria-label={t("album.picture", { number: i + 1 })}>
        <img src={pictures().chosen({ picture: `own:${id}` })} alt="" class="ot-cover" />
        <small>
          {size ? t("album.size", { size: Math.ceil(size / 1000) }) : t("album.inFile")}
          {isUsed ? "" : `· ${t("album.unused")}`}
        </small>
        {@render deleting([id])}
      </div>
    {/each}
  </div>
  {#if album.pictures.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
  {#if album.strays.length}
    {const label = $derived(t("album.strays", { count: album.strays.length }))}
    <div class="ot-row" role="group" aria-label={label}>
      <small>{label}</small>
      {@render deleting(album.strays)}
    </div>
  {/if}
  {#if album.movable}
    <div class="ot-row">
      <Button label="album.move" data={{ count: album.movable }} act={move} />
      <small>{t("album.moveHint")}</small>
    </div>
  {/if}
  {#if progress !== undefined}<ProgressBar share={progress} label={t("album.title")} />{/if}
{/if}
