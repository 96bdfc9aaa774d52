// Makes a small copy of an image. The copy is drawn afresh, so it has none of the original's metadata.
import { LONGEST_PICTURE } from "../../rules/core/saved-pictures.ts";
import { PICTURE_LIMITS } from "./stored.ts";

export type Unusable = "noPicture" | "tooManyPixels";

const SMALLER = 0.8;

/** An image that has loaded knows its size before the browser has decoded it. */
function loaded(address: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(undefined), src: address });
  });
}

function encoded(image: HTMLImageElement, scale: number): string {
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, width, height);
  // Safari cannot write WebP, and gives a PNG instead.
  const webp = canvas.toDataURL("image/webp", 0.8);
  return webp.startsWith("data:image/webp") || webp.length <= LONGEST_PICTURE
    ? webp
    : canvas.toDataURL("image/jpeg", 0.8);
}

/** Resolves to a data URL whose longer side has at most `longest` pixels. */
export async function shrink(file: Blob, longest: number): Promise<{ data: string } | { fault: Unusable }> {
  const address = URL.createObjectURL(file);
  try {
    const image = await loaded(address);
    if (!image?.width) return { fault: "noPicture" };
    if (image.width * image.height > PICTURE_LIMITS.pixels) return { fault: "tooManyPixels" };
    await image.decode();
    for (let scale = Math.min(1, longest / Math.max(image.width, image.height)); ; scale *= SMALLER) {
      const data = encoded(image, scale);
      if (data.length <= LONGEST_PICTURE) return { data };
    }
  } finally {
    URL.revokeObjectURL(address);
  }
}
