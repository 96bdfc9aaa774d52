<!-- Lets the narrator give the scene a track from the playlists that they may see. -->
<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { getUi } from "../context.ts";
  import Choice from "../parts/Choice.svelte";

  const { host, live, send, t } = getUi();
  const tracks = host.tracks();
  const playing = $derived(live.table.scene.track ?? "");
  const options = $derived<[string, string][]>([
    ["", t("music.none")],
    ...tracks.map(({ id, name, playlist }): [string, string] => [id, `${playlist}: ${name}`]),
    // An earlier narrator may have chosen from a playlist that this one may not see.
    ...(playing && !byId(tracks, playing) ? [[playing, t("music.playing")] satisfies [string, string]] : []),
  ]);
</script>

<small aria-hidden="true"><b>{t("music.label")}</b></small>
{#if options.length > 1}
  <Choice
    label={t("music.label")}
    {options}
    value={playing}
    onchange={(track: string) => send({ type: "setTrack", track })}
  />
{:else}<small>{t("music.noPlaylists")}</small>{/if}
