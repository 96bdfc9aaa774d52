// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { proseOf } from "../../../src/client/chat/prose.ts";
import { authorNow } from "../../../src/client/chat/speaker.ts";
import type { Said } from "../../../src/client/chat/speech.ts";
import type { MemoryClient } from "../../../src/memory/client.ts";
import { actorOf, play, seatedWorld, settled, told } from "../support/world.ts";

/** A public message in character, which this tab is about to post. */
const write = (client: MemoryClient, content: string, more: Partial<Said> = {}): Said => ({
  line: client.speech.expect(content),
  style: "speech",
  isPrivate: false,
  isRoll: false,
  content,
  alias: actorOf(client).name,
  sheets: [actorOf(client).uuid],
  author: authorNow(client.view),
  ...more,
});

async function hear(said: Said, ...clients: MemoryClient[]) {
  const heard = await Promise.all(clients.map((client) => client.speech.hear(said)));
  await settled(clients[0]);
  return heard;
}

const storyOf = ({ table }: MemoryClient) => table.scene.moments.map(({ role, text }) => [role, text]);

test.each([
  [
    "<p>I <em>never </em>said <strong>that</strong>.</p><p>Well,<br>once.</p>",
    "I *never* said **that**.\n\nWell,\nonce.",
  ],
  ["<b><i>Run</i></b> &lt;now&gt; &amp; *hide*", "***Run*** <now> & *hide*"],
  ["<em>one<br>two</em>", "*one*\n*two*"],
  ["Ask @Pip about @UUID[Item.a]{the key}", "Ask @Pip about @UUID[Item.a]{the key}"],
  ['<a class="content-link" data-uuid="Item.a"><i class="fa"></i>Key</a>', "@UUID[Item.a]{Key}"],
  ['<p>Hello</p><section class="secret"><p>I lie</p></section>', "Hello"],
  ["<ul><li><p>Rope</p></li><li>Lamp</li></ul>", "Rope\nLamp"],
])("%s is written into the story as it was typed", (html, prose) => expect(proseOf(html)).toBe(prose));

test("speech joins once, from the tab that wrote it, and may be said again", async () => {
  const { north, east } = await seatedWorld();
  const otherTab = north.openTab();
  await settled(north);
  const said = write(north, "No.");
  await hear(said, otherTab, east);
  expect(storyOf(east)).toEqual([]);
  await hear(said, north, north, otherTab, east);
  await hear(write(north, "No."), north);
  expect(storyOf(east)).toEqual([
    ["Odile", "No."],
    ["Odile", "No."],
  ]);
  await play(north, { type: "undo" });
  await hear(said, north);
  expect(storyOf(east)).toHaveLength(1);
});

test("whispers, rolls, table talk and secrets never join, even if a message became one on its way", async () => {
  const { north } = await seatedWorld();
  const secret = { content: '<section class="secret">I lie</section>' };
  for (const more of [{ isPrivate: true }, { isRoll: true }, { style: "other" as const }, secret])
    await hear(write(north, "Psst", more), north);
  expect([storyOf(north), told(north)]).toEqual([[], []]);
});

test("a message whose reply was lost joins after a reload", async () => {
  const { north } = await seatedWorld();
  const said = write(north, "Still here");
  const again = north.reload();
  await settled(again);
  await hear(said, again);
  expect(storyOf(again)).toEqual([["Odile", "Still here"]]);
});

test("words are credited to whoever spoke them, and never to a seat that is stood in for", async () => {
  const { north, east, west } = await seatedWorld();
  north.actFor(east.view.own);
  const parrot = { alias: "Parrot", sheets: ["Actor.parrot"] };
  await hear(write(north, "Mine"), north);
  await hear(write(north, "Awk", parrot), north);
  await hear(write(north, "Parrot flaps", { ...parrot, style: "emote" }), north);
  await hear(write(west, "Night falls"), west);
  expect(storyOf(east)).toEqual([
    ["Odile", "Mine"],
    [undefined, "Parrot: Awk"],
    [undefined, "Parrot flaps"],
    [undefined, "Night falls"],
  ]);
});

test("only the narrator speaks with the voice of an element, and only of one in the scene", async () => {
  const { north, west } = await seatedWorld();
  await play(west, { type: "establish", id: "Actor.guard", name: "Guard", kind: "person" });
  const voiceFor = async (client: MemoryClient, ...sheets: string[]) => {
    const send = vi.spyOn(client, "send");
    await hear(write(client, "Halt", { alias: "Guard", sheets }), client);
    return send.mock.lastCall[0].voice;
  };
  expect(await voiceFor(west, "Scene.a.Token.b.Actor.guard", "Actor.guard")).toBe("Actor.guard");
  expect(await voiceFor(west, "Actor.stranger")).toBeUndefined();
  expect(await voiceFor(north, "Actor.guard")).toBeUndefined();
});

test("a refusal is told, and the words are given back", async () => {
  const { north } = await seatedWorld();
  const long = "word ".repeat(500).trim();
  expect(await hear(write(north, long), north)).toEqual([false]);
  expect(told(north)).toEqual([
    expect.stringMatching(/2,?000/),
    "Your message is in the chat, but did not join the story.",
  ]);
  expect([...north.host.unsent.all().values()].map(({ text }) => text)).toEqual([long]);
});

test("an emote names its character once", async () => {
  const { north, east } = await seatedWorld();
  await hear(write(north, "Odile waves", { style: "emote" }), north);
  await hear(write(north, "Odile is my name"), north);
  expect(storyOf(east)).toEqual([
    ["Odile", "waves"],
    ["Odile", "Odile is my name"],
  ]);
});

test("words that never reached the chat are given back once, and those that did are not", async () => {
  const [north] = (await seatedWorld()).players;
  await hear(write(north, "I arrive."), north);
  write(north, "<p>I am <em>lost</em>.</p>");
  for (let load = 0; load < 2; load++) north.speech.giveBackLost();
  expect([...north.outbox.words.all().values()].map(({ text }) => text)).toEqual(["I am *lost*."]);
});
