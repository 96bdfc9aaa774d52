import { appendFile, cp } from "node:fs/promises";
import { join } from "node:path";
import { SKINS, type Skin } from "../../src/art/skins.ts";
import { root } from "../folders.ts";

/** The first skin is also the default. A browser fetches a face only once something is set in it. */
function styleOf([id, { palette, grain, corner, face }]: [string, Skin], index: number): string {
  const colours = Object.entries(palette).map(([name, [light, dark]]) => `--ot-${name}:light-dark(${light},${dark});`);
  const family = `"Orbit ${id}"`;
  return [
    `@font-face{font-family:${family};font-weight:${face.weight};font-display:swap;src:url(fonts/${face.font}.woff2)}`,
    `${index ? "" : ":root,"}[data-ot-skin=${id}]{${colours.join("")}--ot-grain:${grain};--ot-corner:${corner}px;`,
    `--ot-display:${face.weight} 1em/1.15 ${family},Georgia,serif;--ot-case:${face.capitals ? "uppercase" : "none"}}`,
  ].join("");
}

/** The story is set in one face under every skin, since the skins' own are made for headings. */
const STORY_STYLES = ["normal", "italic"];
const storyFace = (style: string): string =>
  `@font-face{font-family:"Orbit story";font-style:${style};font-display:swap;src:url(fonts/story-${style}.woff2)}`;

/** Adds the skins to the built style sheet, which a detached window gets a copy of, and ships their faces. */
export async function buildSkins(dist: string): Promise<void> {
  await appendFile(
    join(dist, "system.css"),
    [...Object.entries(SKINS).map(styleOf), ...STORY_STYLES.map(storyFace)].join(""),
  );
  for (const style of STORY_STYLES) {
    const file = `node_modules/@fontsource/fraunces/files/fraunces-latin-400-${style}.woff2`;
    await cp(join(root, file), join(dist, `fonts/story-${style}.woff2`));
  }
  for (const { font, weight } of Object.values(SKINS).map(({ face }) => face)) {
    const source = join(root, "node_modules/@fontsource", font);
    await cp(join(source, `files/${font}-latin-${weight}-normal.woff2`), join(dist, `fonts/${font}.woff2`));
    await cp(join(source, "LICENSE"), join(dist, `fonts/${font}-OFL.txt`));
  }
}
