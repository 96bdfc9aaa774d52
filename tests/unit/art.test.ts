import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FIGURES, SCENERY } from "../../src/art/gallery.ts";
import { addressOf } from "../../src/art/pictures.ts";
import { Drawings } from "../../src/client/pictures/drawings.ts";
import { fetchBuilt } from "./support/seeds.ts";
import { SKINS } from "../../src/art/skins.ts";
import { RULESET_IDS } from "../../src/rules/rulesets.ts";
import { ELEMENT_KINDS } from "../../src/rules/cast/state.ts";
import { SKIN_IDS } from "../../src/rules/story/state.ts";

const drawings = new Drawings({ fetch: fetchBuilt }, () => undefined);

async function drawnFor(subject, skin): Promise<string> {
  await drawings.get(subject, skin);
  return drawings.get(subject, skin);
}

const svgOf = (address: string) => decodeURIComponent(address.slice(address.indexOf(",") + 1));

test("any name gives the same picture each time, and none of it becomes markup", async () => {
  const names = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("<script>", '"/><a', "&", "\ud800", "ß"));
  await fc.assert(
    fc.asyncProperty(
      names,
      fc.constantFrom(...ELEMENT_KINDS),
      fc.constantFrom(...SKIN_IDS),
      async (name, kind, skin) => {
        const picture = await drawnFor({ name, kind }, skin);
        expect(await drawnFor({ name, kind }, skin)).toBe(picture);
        expect(svgOf(picture)).not.toMatch(/NaN|undefined|<script|<a|&/);
        expect(picture.length).toBeLessThan(40_000);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("names differ in their pictures", async () => {
  for (const kind of ELEMENT_KINDS) {
    const pictures = await Promise.all(
      Array.from({ length: 50 }, (_, i) => drawnFor({ name: `Guard ${i}`, kind }, "moonlit")),
    );
    expect(new Set(pictures).size).toBeGreaterThan(47);
  }
});

test("a chosen landscape is drawn whatever the name suggests, and is no address", async () => {
  const [forest] = SCENERY.filter(({ id }) => id === "forest");
  const subject = { name: "The harbour", kind: "person", picture: forest.picture } as const;
  expect(addressOf(subject)).toBeUndefined();
  expect(svgOf(await drawnFor(subject, "noir"))).toContain('viewBox="0 0 1200 480"');
  expect(await drawnFor(subject, "noir")).not.toBe(await drawnFor({ name: subject.name, kind: "place" }, "noir"));
});

test("the gallery has every picture that ships, each with a name", () => {
  const shipped = ["portraits", "npcs"].flatMap((folder) =>
    readdirSync(`assets/${folder}`).map((file) => `systems/orbit-table/assets/${folder}/${file}`),
  );
  expect(FIGURES.map(({ picture }) => picture).sort()).toEqual(shipped.filter((file) => !/blank/.test(file)).sort());
  const { picture: names } = JSON.parse(readFileSync("lang/en.json", "utf8")).ORBIT;
  expect([...FIGURES, ...SCENERY].filter(({ id }) => !names[id])).toEqual([]);
});

function luminance(colour: string) {
  const [r, g, b] = colour.match(/\w\w/g).map((hex) => {
    const part = parseInt(hex, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours: string[]) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

describe.each(SKIN_IDS)("the %s skin", (id) => {
  const { palette } = SKINS[id];
  const rulesets = RULESET_IDS.map((ruleset) => readFileSync(`src/ui/${ruleset}/colours.css`, "utf8").match(/#\w{6}/g));

  test.each([0, 1])("has text that meets WCAG AA in theme %i, also in each ruleset's colour", (theme) => {
    const texts = [palette.ink, palette.soft, palette.harm, palette.accent, ...rulesets].map((colour) => colour[theme]);
    const glows = [palette.glow[theme], ...rulesets.map(([, , glow]) => glow)];
    const pairs = [
      ...texts.flatMap((text) => [palette.paper, palette.raised].map((ground) => [text, ground[theme]])),
      ...glows.map((glow) => [palette.deep[theme], glow]),
    ];
    expect(pairs.filter((pair) => contrast(...pair) < 4.5)).toEqual([]);
  });
});

test("many new subjects are drawn over several tasks, and one that has been shown never waits again", async () => {
  let told = 0;
  const paced = new Drawings({ fetch: fetchBuilt }, () => told++);
  const ford = (i: number) => ({ name: `Ford ${i}`, kind: "place" as const, picture: SCENERY[0].picture });
  await paced.get(ford(-1), "noir");
  expect(told).toBe(1);

  const fords = Array.from({ length: 20 }, (_, i) => ford(i));
  const waiting = fords.map((each) => paced.get(each, "noir")).filter((each) => typeof each !== "string");
  expect(waiting.length).toBeGreaterThan(15);
  await Promise.all(waiting);
  expect(told).toBe(1 + waiting.length);
  for (const skin of ["noir", "wildwood"] as const)
    for (const each of fords) expect(paced.get(each, skin)).toMatch(/^data:image\/svg/);
});

test("a chosen symbol is drawn without the dictionary, which a picture that is not valid falls back on", async () => {
  const fresh = new Drawings({ fetch: fetchBuilt }, () => undefined);
  const sword = { name: "Sword", kind: "thing" as const };
  await fresh.get({ ...sword, picture: "symbol:cube" }, "noir");
  expect([fresh.codeFor({ ...sword, picture: "symbol:cube" }), fresh.codeFor(sword)]).toEqual([
    "symbol:cube",
    undefined,
  ]);
  await fresh.get({ ...sword, picture: "face:1" }, "noir");
  expect(fresh.codeFor({ ...sword, picture: "face:1" })).toMatch(/^symbol:.*sword/);
});
