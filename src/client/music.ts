import type { Client } from "./client.ts";

/** Plays the present scene's track, which ends with the scene or the session. */
export function watchMusic(client: Client): void {
  let playing: string | undefined;
  const follow = (): void => {
    const { scene, session } = client.table;
    const track = session.phase === "closed" ? undefined : scene.track;
    if (track !== playing) client.ports.music.play((playing = track));
  };
  client.subscribe(follow);
  follow();
}
