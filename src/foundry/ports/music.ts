// Only a Playlist's owner can drive it, so each browser plays a copy of the scene's track for itself.
import type { Music } from "../../client/ports.ts";
import { reporting } from "../../report.ts";
import { isStream, uuidFor } from "../system.ts";

type Sound = foundry.audio.Sound;

const FADE = 2000;

/** One playing of one file. `sound` resolves to nothing if the file never started. */
interface Playing {
  path: string;
  volume: number;
  sound: Promise<Sound | undefined>;
}

async function start(path: string, volume: number, isWanted: () => boolean): Promise<Sound | undefined> {
  // The music channel exists only after the first gesture.
  await game.audio.unlock;
  if (!isWanted()) return undefined;
  // Core shares one Sound for each file, so a new one leaves alone a Playlist that is playing the same file.
  const sound = new foundry.audio.Sound(path, { context: game.audio.music });
  await sound.load();
  if (sound.failed) throw new Error("The file could not be loaded.");
  if (!isWanted()) return undefined;
  await sound.play({ loop: true, volume, fade: FADE });
  return sound;
}

/** Everyone hears the narrator's choice, so this looks in every Playlist, whoever may see it. */
function soundWith(uuid: string | undefined): PlaylistSound.Implementation | undefined {
  return game.playlists.contents.flatMap(({ sounds }) => sounds.contents).find((each) => uuidFor(each) === uuid);
}

export function sceneMusic(): Music {
  let wanted: string | undefined;
  let playing: Playing | undefined;
  let isWatching = false;

  const change = (act: (sound: Sound) => Promise<unknown>): void =>
    void playing?.sound.then((sound) => sound && act(sound)).catch(reporting("The scene's music could not be faded"));

  function follow(): void {
    const { path, volume = 0 } = soundWith(wanted) ?? {};
    if (playing && playing.path === path) {
      if (playing.volume !== volume) change((sound) => sound.fade(volume));
      playing.volume = volume;
      return;
    }
    change((sound) => sound.stop({ volume: 0, fade: FADE }));
    playing = undefined;
    if (!path) return;
    const sound: Playing["sound"] = start(path, volume, () => playing?.sound === sound).catch(
      reporting(`The track "${path}" could not be played`),
    );
    playing = { path, volume, sound };
  }

  return {
    tracks: () =>
      game.playlists
        .filter((playlist) => playlist.testUserPermission(game.user, "OBSERVER"))
        .flatMap(({ name, sounds }) =>
          sounds
            .filter(({ path }) => Boolean(path))
            .map((each) => ({ id: uuidFor(each), name: each.name, playlist: name })),
        )
        .sort((a, b) => a.playlist.localeCompare(b.playlist) || a.name.localeCompare(b.name)),

    play(track) {
      // Whoever streams has the game open too, and would hear everything twice.
      if (isStream()) return;
      wanted = track;
      if (!isWatching)
        for (const hook of ["updatePlaylistSound", "deletePlaylistSound", "updatePlaylist", "deletePlaylist"] as const)
          Hooks.on(hook, follow);
      isWatching = true;
      follow();
    },
  };
}
