import { chromium } from "@playwright/test";
import { findBrowser } from "../scripts/browsers.ts";
import { drawFace, faceFor } from "../src/art/faces/index.ts";
import { kb, median, ms, repeat, timed, type Row } from "./harness.ts";

const NOTES = [
  "",
  "An old soldier who keeps bees.",
  "She keeps her husband's inn, and lays three places.",
  "A boy of nine.",
];

/** Every round has other names, so that the browser cannot reuse a picture. */
const drawn = (round: number): string[] =>
  Array.from({ length: 200 }, (_, i) =>
    drawFace(faceFor({ name: `Person ${round} ${i}`, note: NOTES[i % NOTES.length] }), "wildwood"),
  );

export async function faces(): Promise<Row[]> {
  const making = await repeat(5, (round) => timed(() => Promise.resolve(drawn(round))));
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  const page = await browser.newPage();
  const painting = await repeat(5, (round) =>
    page.evaluate(async (pictures) => {
      const start = performance.now();
      const canvas = new OffscreenCanvas(38 * 20, 38 * 10).getContext("2d");
      await Promise.all(
        pictures.map(async (src, i) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          canvas?.drawImage(image, (i % 20) * 38, Math.floor(i / 20) * 38, 38, 38);
        }),
      );
      // Reading a pixel waits until all the painting is done.
      canvas?.getImageData(0, 0, 1, 1);
      return performance.now() - start;
    }, drawn(round)),
  ).finally(() => browser.close());
  return [
    ["Choosing and drawing 200 faces, in Node", "", ms(median(making))],
    ["Loading and painting 200 faces at 38 px", "", ms(median(painting))],
    ["A face's data URL", "", kb(median(drawn(0).map(({ length }) => length)))],
  ];
}
