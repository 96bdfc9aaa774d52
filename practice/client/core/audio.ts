import { strict } from "./strict.ts";

interface Playback {
  loop?: boolean;
  volume?: number;
  fade?: number;
}

/** Core's sound files are not ours to ship, and nothing is heard here. What would be played is noted instead. */
export const sounds: string[] = [];
export const music: (Playback & { did: "play" | "fade" | "stop"; src: string; channel?: string | undefined })[] = [];

interface Channel {
  channel: string;
}

/** The channels are undefined until the first gesture, which `unlock` waits for (types: client/audio/helper). */
export const audio = strict("game.audio", {
  music: undefined as Channel | undefined,
  unlock: new Promise<void>((resolve) => {
    const unlock = (): void => {
      audio.music ??= { channel: "music" };
      resolve();
    };
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, unlock, { once: true, capture: true });
  }),
});

export const AudioHelper = {
  play: ({ src }: { src: string }): Promise<void> => Promise.resolve(void sounds.push(src)),
};

/** Types: client/audio/sound. They do not say what playing an unloaded sound does, so that throws. */
export class Sound {
  failed = false;
  #isLoaded = false;
  readonly #src: string;
  readonly #context: Channel | undefined;

  constructor(src: string, { context = audio.music }: { context?: Channel | undefined } = {}) {
    this.#src = src;
    this.#context = context;
  }

  async load(): Promise<this> {
    this.#isLoaded = await fetch(this.#src).then(
      ({ ok }) => ok,
      () => false,
    );
    this.failed = !this.#isLoaded;
    return this;
  }

  play(options: Playback = {}): Promise<this> {
    if (!this.#isLoaded) return Promise.reject(new Error(`The sound ${this.#src} is not loaded.`));
    music.push({ did: "play", src: this.#src, channel: this.#context?.channel, ...options });
    return Promise.resolve(this);
  }

  fade(volume: number): Promise<void> {
    return Promise.resolve(void music.push({ did: "fade", src: this.#src, volume }));
  }

  stop(options: Playback = {}): Promise<this> {
    music.push({ did: "stop", src: this.#src, ...options });
    return Promise.resolve(this);
  }
}
