import { fromBase64, toBase64 } from "../../base64.ts";

/** Returns text gzipped, in base 64. */
export async function gzipped(text: string): Promise<string> {
  return toBase64(
    await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer(),
  );
}

/**
 * Reverses `gzipped`. It rejects as soon as the text passes `most` bytes, since a small input can unpack to gigabytes.
 */
export function gunzipped(packed: string, most = Infinity): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > most) throw new RangeError(`The packed text is larger than ${most} bytes.`);
      controller.enqueue(chunk);
    },
  });
  // A Blob would be copied to another of the browser's processes and back, for every chapter that a search reads.
  const input = new ReadableStream<BufferSource>({
    start(controller): void {
      controller.enqueue(fromBase64(packed));
      controller.close();
    },
  });
  const bytes = input.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes.pipeThrough(limit)).text();
}
