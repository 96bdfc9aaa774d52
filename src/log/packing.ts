// Foundry sends every page to everyone who joins, and only a Gamemaster can archive. So players compress old chapters.
import * as v from "valibot";
import { report } from "../report.ts";
import { ChapterData } from "./store.ts";

const Contents = v.pipe(v.string(), v.parseJson(), v.pick(ChapterData, ["snapshot", "entries"]));

const through = (data: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

/** Its snapshot and entries as JSON, gzipped, in base 64. */
export async function packed({ snapshot, entries }: ChapterData): Promise<string> {
  const bytes = await through(JSON.stringify({ snapshot, entries }), new CompressionStream("gzip")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/** One that cannot be unpacked stays as it is, and reads as a damaged chapter. */
export async function unpacked<C extends ChapterData & { packed?: string }>(chapter: C): Promise<C> {
  if (!chapter.packed) return chapter;
  try {
    const bytes = Uint8Array.from(atob(chapter.packed), (letter) => letter.charCodeAt(0));
    const whole = { ...chapter, ...v.parse(Contents, await through(bytes, new DecompressionStream("gzip")).text()) };
    delete whole.packed;
    return whole;
  } catch (error) {
    report(`Chapter ${chapter.number} cannot be unpacked`, error);
    return chapter;
  }
}
