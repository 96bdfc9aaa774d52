import type { Locator, Page } from "@playwright/test";
import { SKIN_IDS } from "../../src/rules/story/state.ts";
import { click, element, story } from "./support/evening.ts";
import { expectTold, exportTable, pagesIn } from "./support/faults.ts";
import {
  button,
  caughtUp,
  expect,
  idOf,
  openOwnSheet,
  openTableWindow,
  play,
  readyWorld,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { actorId, closeWindow } from "./support/sheets.ts";

const BLANK = "systems/orbit-table/assets/portraits/blank.svg";
const NPC_ART = "systems/orbit-table/assets/npcs/harbour-watch.svg";
const token = (name: string, src: string, of = "North") => ({
  name,
  actorId: actorId(of),
  actorLink: true,
  texture: { src },
});
const track = (name: string, volume = 0.5) => ({ _id: name.padEnd(16, "0"), name, path: `music/${name}.ogg`, volume });
const uuidOf = (name: string) => `Playlist.playlistMoods000.PlaylistSound.${track(name)._id}`;

const DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const SECRET = {
  key: "5ec2e7".padEnd(20, "0"),
  by: idOf("West"),
  data: `data:image/png;base64,${DOT}`,
  file: "",
  removed: false,
};

const world = readyWorld();
world.JournalEntry[0].pages.push({ name: SECRET.key, type: "picture", system: SECRET });
test.use({
  prefix: "vtt",
  seed: {
    ...world,
    Scene: [
      {
        name: "Harbour",
        active: true,
        tokens: [token("Placed", world.Actor[0].img), token("Blank", BLANK), token("Disguised", NPC_ART)],
      },
    ],
    Playlist: [
      {
        _id: "playlistMoods000",
        name: "Moods",
        ownership: { default: 0, [idOf("West")]: 2 },
        sounds: [track("Tide", 0.3), track("Storm"), track("Slow"), track("Lost")],
      },
      { name: "Spoilers", ownership: { default: 1 }, sounds: [track("Betrayal")] },
    ],
  },
});

const COLOURS = { red: "#f00", green: "#0f0", blue: "#00f", yellow: "#ff0", cyan: "#0ff" };

/** Paints a picture of 80 by 40 pixels, whose right half may have another colour. */
async function painted(page: Page, left: string, right = left, mimeType = "image/png") {
  const address = await page.evaluate(
    ([left, right, mimeType]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 80, height: 40 });
      for (const [i, fillStyle] of [left, right].entries())
        Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(40 * i, 0, 40, 40);
      return canvas.toDataURL(mimeType);
    },
    [COLOURS[left], COLOURS[right], mimeType],
  );
  return { name: `${left}.${mimeType.slice(6)}`, mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Adds what a phone does: the picture is to be turned a quarter clockwise, and was taken at 51° 30′ north. */
function withExif(jpeg: Buffer) {
  const tiff = [
    "4d4d002a00000008",
    "0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000",
    "0002 0001 0002 00000002 4e000000 0002 0005 00000003 00000044 00000000",
    "00000033 00000001 0000001e 00000001 00000000 00000001",
  ];
  const body = Buffer.concat([Buffer.from("Exif\0\0"), Buffer.from(tiff.join("").replaceAll(" ", ""), "hex")]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.of(0xff, 0xe1, 0, body.length + 2), body, jpeg.subarray(2)]);
}

/** A file without a `buffer` is made in the page, as `size` empty bytes. */
function give(target: Locator, how: "drop" | "paste", { name, mimeType = "image/png", buffer = undefined, size = 0 }) {
  return target.evaluate(
    (target, { how, name, type, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      target.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
    },
    { how, name, type: mimeType, bytes: buffer ? [...buffer] : size },
  );
}

const addressIn = (shown: Locator) =>
  shown.evaluate((shown) => shown.getAttribute("src") ?? JSON.parse(shown.style.backgroundImage.slice(4, -1)));

/** Returns the size of what an image or a token shows, and its colours near the top and the bottom. */
async function seen(shown: Locator) {
  return shown.page().evaluate(
    async ([src, colours]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = document.createElement("canvas").getContext("2d");
      context.drawImage(image, 0, 0, 8, 8);
      const [top, bottom] = [1, 6].map((y) => {
        const hex = [...context.getImageData(4, y, 1, 1).data]
          .slice(0, 3)
          .map((part) => (part > 230 ? "f" : part < 25 ? "0" : "?"));
        return Object.keys(colours).find((name) => colours[name] === `#${hex.join("")}`);
      });
      return { top, bottom, size: [image.width, image.height] };
    },
    [await addressIn(shown), COLOURS],
  );
}

const expectColour = (shown: Locator, colour: string) => expect.poll(async () => (await seen(shown)).top).toBe(colour);
const tokenOn = (page: Page, name: string) => page.locator(`#board [aria-label="${name}"] .pt-token-face`);
const stored = (table) => pagesIn(table).flatMap(({ type, system }) => (type === "picture" ? system : []));

const heard = (page: Page) => page.evaluate(() => practice.music.splice(0));
async function expectHeard(page: Page, ...wanted: object[]) {
  await expect.poll(() => page.evaluate(() => practice.music)).toEqual(wanted);
  await heard(page);
}
const starts = (name: string, volume = 0.5) => ({
  did: "play",
  src: `music/${name}.ogg`,
  channel: "music",
  loop: true,
  volume,
  fade: 2000,
});
const stops = (name: string) => ({ did: "stop", src: `music/${name}.ogg`, volume: 0, fade: 2000 });

/** Stands in for the music's files. One is lost, and one loads only when the test calls `finishLoading`. */
function serveMusic() {
  const { fetch } = globalThis;
  globalThis.fetch = async (address, options) => {
    if (!String(address).startsWith("music/")) return fetch(address, options);
    if (address.includes("Slow")) await new Promise((resolve) => (globalThis.finishLoading = resolve));
    return new Response("", { status: address.includes("Lost") ? 404 : 200 });
  };
}

// This is one evening, since each page that joins is costly.
test("players add pictures and music with no Gamemaster, who later moves the public pictures into files", async ({
  join,
  table,
  problems,
}) => {
  test.slow();
  // The last step gives a character a picture that is not there.
  problems.allow(/npcs\/none\.svg/);
  const [north, west] = [await join("North"), await join("West")];
  const scene = JSON.stringify(table.documents("Scene"));
  for (const page of [north, west]) await page.evaluate(serveMusic);
  const [northsStage, westsStage] = [tableWindow(north), await openTableWindow(west)];
  const gatekeeper = element(north, "The Gatekeeper").locator("img").first();
  const backdrop = (page: Page) => page.locator(".ot-table .ot-backdrop img");

  await test.step("the narrator chooses a track, and everyone hears the latest from their first gesture", async () => {
    await click(west, "The scene’s music");
    await expect(westsStage.getByText("The scene’s music")).toBeVisible();
    const choice = westsStage.getByRole("combobox", { name: "The scene’s music" });
    await expect(choice.locator("option")).toHaveText(["No music", /Lost/, /Slow/, /Storm/, "Moods: Tide"]);
    await choice.selectOption("Moods: Tide");
    await expectHeard(west, starts("Tide", 0.3));
    await west.keyboard.press("Escape");
    const setTrack = async (name: string) => {
      await play(west, { type: "setTrack", track: uuidOf(name) });
      await caughtUp(north);
    };
    await setTrack("Storm");
    expect(await heard(north)).toEqual([]);
    await openTableWindow(north);
    await expectHeard(north, starts("Storm"));

    const sounds = { kind: "PlaylistSound", parentUuid: "Playlist.playlistMoods000" } as const;
    table.write("Gamemaster", { ...sounds, action: "delete", data: [{ _id: track("Storm")._id }] });
    await expectHeard(north, stops("Storm"));
    for (const name of ["Lost", "Slow", "Tide"]) await setTrack(name);
    await north.evaluate(() => globalThis.finishLoading());
    await expectHeard(north, starts("Tide", 0.3));
  });

  await test.step("a portrait is chosen, and shows on the tokens that have no image of their own", async () => {
    const sheet = await openOwnSheet(north);
    await sheet.locator(".ot-banner .ot-tools button").click();
    await sheet.locator(".ot-picker input[type=file]").setInputFiles(await painted(north, "red"));
    await expectColour(sheet.locator(".ot-banner > img"), "red");
    await closeWindow(sheet);
    for (const name of ["Placed", "Blank"]) await expectColour(tokenOn(west, name), "red");
    expect(await addressIn(tokenOn(west, "Disguised"))).toBe(NPC_ART);
    await north.evaluate(() => ui.sidebar.changeTab("actors"));
    await expectColour(north.locator(`#actors [data-entry-id="${actorId("North")}"] img`), "red");
  });

  await test.step("one is dropped on an element, and one pasted for the scene", async () => {
    await give(element(west, "The Gatekeeper"), "drop", await painted(west, "green"));
    await expectColour(gatekeeper, "green");
    for (const colour of ["green", "red"]) {
      await give(northsStage.locator(".ot-cast-row", { hasText: "You" }).first(), "drop", await painted(north, colour));
      await expectColour(tokenOn(west, "Blank"), colour);
    }
    await click(west, "Picture");
    await give(button(westsStage, "Use a picture of your own"), "paste", await painted(west, "blue"));
    await expectColour(backdrop(north), "blue");
    const [behind, paper] = [await backdrop(north).boundingBox(), await northsStage.locator(".ot-story").boundingBox()];
    expect([behind.x, behind.width]).toEqual([paper.x, paper.width]);
    await west.keyboard.press("Escape");
  });

  await test.step("a photograph is shown upright, and without where it was taken", async () => {
    const photo = await painted(north, "yellow", "blue", "image/jpeg");
    await give(northsStage.locator(".ot-writer textarea"), "paste", { ...photo, buffer: withExif(photo.buffer) });
    await expect(button(northsStage, "Show it now")).toBeVisible();
    for (const name of ["World", "Story", "Show it now"]) await click(north, name);
    const line = story(west).getByRole("article").filter({ hasText: "A picture is shown." });
    await expect(line.locator("small.ot-speaker")).toContainText("tells it");
    expect(await seen(story(west).locator(".ot-handout img"))).toEqual({
      top: "yellow",
      bottom: "blue",
      size: [40, 80],
    });
    const bytes = Buffer.from(stored(table).at(-1).data.split(",")[1], "base64");
    expect(bytes.toString("latin1")).not.toMatch(/exif|MM\0\*/i);
  });

  await test.step("what is no picture is refused", async () => {
    for (const [file, refusal] of [
      [{ name: "notes.png", buffer: Buffer.from("Buy milk.") }, /“notes.png” is not a picture/],
      [{ name: "empty.png" }, /“empty.png” is not a picture/],
      [{ name: "huge.png", size: 31_000_000 }, /“huge.png” is too large: the limit is 30 MB/],
    ] as const) {
      await give(westsStage.locator(".ot-hero"), "drop", file);
      await expectTold(west, refusal);
    }
    expect(stored(table)).toHaveLength(5);
  });

  await play(west, { type: "prepare", kind: "scene", name: "The vault" });
  const [{ id: item }] = (await tableOf(west)).preparation;
  await play(west, { type: "revisePrepared", item, change: { picture: `own:${SECRET.key}` } });

  await test.step("the next scene fades the track out", async () => {
    await click(west, "Next scene");
    await expectHeard(north, stops("Tide"));
  });

  const host = await join("Gamemaster");
  const album = async (page: Page) => (await openTableWindow(page, "Settings")).locator(".ot-album > div");
  const fetched = async (file: string) => Buffer.from(await (await fetch(`${table.url}/${file}`)).arrayBuffer());
  const [, portrait] = stored(table);

  await test.step("a Gamemaster moves pictures into files, but not a private one, and the export holds them", async () => {
    const shared = stored(table).slice(1);
    await expect(await album(host)).toHaveCount(4);
    await expect(tableWindow(host)).toContainText("take 0.1 of 20 MB");
    await click(host, "Move 4 pictures into files");
    await expect
      .poll(() => stored(table).map(({ data, file }) => data || file))
      .toEqual([SECRET.data, ...shared.map(({ key }) => `worlds/practice/orbit-table-pictures/${key}.webp`)]);
    await expect(await album(west)).toHaveCount(5);
    await expect(westsStage.getByText("In a file")).toHaveCount(4);
    await expectColour(tokenOn(host, "Blank"), "red");
    const exported = (await exportTable(north)).toString();
    for (const { data } of shared) expect(exported).toContain(data);
    expect(exported).not.toContain(SECRET.data);
  });

  await test.step("a deleted picture leaves the world, its file and the tokens", async () => {
    const { file } = stored(table)[1];
    const row = (await album(north)).filter({ has: north.locator(`img[src="${file}"]`) });
    await button(row, "Delete").click();
    await button(row, "Delete for good").click();
    await expect.poll(() => stored(table)[1]).toEqual({ ...portrait, data: "", file: "", removed: true });
    expect(await fetched(file)).toHaveLength(1);
    await expect.poll(() => seen(tokenOn(west, "Blank"))).toEqual({ size: [400, 400] });
  });

  await test.step("a token's drawing follows the skin, and a picture that is not there leaves it blank", async () => {
    const redrawnBy = async (cause: () => Promise<unknown>) => {
      const before = await addressIn(tokenOn(west, "Blank"));
      await cause();
      await expect.poll(() => addressIn(tokenOn(west, "Blank"))).not.toBe(before);
    };
    const portray = (img: string) => north.evaluate((img) => void game.user.character.update({ img }), img);
    await redrawnBy(() => portray(`${BLANK}?landscape:castle`));
    await redrawnBy(() => play(host, { type: "setSkin", skin: SKIN_IDS[1] }));
    await portray(NPC_ART.replace("harbour-watch", "none"));
    await expect.poll(() => addressIn(tokenOn(west, "Blank"))).toBe(BLANK);
    expect(JSON.stringify(table.documents("Scene"))).toBe(scene);
  });
});
