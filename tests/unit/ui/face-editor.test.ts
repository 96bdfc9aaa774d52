// @vitest-environment happy-dom
import { flushSync, mount, unmount } from "svelte";
import { afterEach, expect, test, vi } from "vitest";
import { stillHost } from "../support/host.ts";
import { drawFace, faceCode, faceFor, readFace } from "../../../src/art/faces/index.ts";
import { OPTIONS } from "../../../src/art/faces/parts.ts";
import { contextFor } from "../../../src/ui/context.ts";
import FaceEditor from "../../../src/ui/pictures/FaceEditor.svelte";

const { host, testHost } = stillHost();
const who = { name: "Sister Oda" };
const face = { ...faceFor(who), hair: "bald" } as const;

let mounted: object;
afterEach(() => unmount(mounted));

function open() {
  const onpick = vi.fn<(picture: string) => Promise<boolean>>(() => Promise.resolve(true));
  mounted = mount(FaceEditor, { target: document.body, props: { face, who, onpick }, context: contextFor(host) });
  flushSync();
  return onpick;
}

const buttons = () => [...document.querySelectorAll("button")];
const nameOf = (button: HTMLElement) => button.getAttribute("aria-label") ?? button.textContent.trim();

function press(name: string) {
  buttons()
    .find((button) => nameOf(button) === name)!
    .click();
  flushSync();
}

test("steps show in the preview and are announced, and only the button picks, once", () => {
  const onpick = open();
  press("Hair: next");
  press("Hair: next");
  const changed = { ...face, hair: "crop" } as const;
  expect(document.querySelector("img")!.getAttribute("src")).toBe(drawFace(changed, testHost.view.table.skin));
  expect(document.querySelector("[role=status]")!.textContent).toMatch(/Hair: Cropped, 3 of \d+/);
  expect(onpick).not.toHaveBeenCalled();
  press("Use this face");
  press("Use this face");
  expect(onpick.mock.calls).toEqual([[faceCode(changed)]]);
});

test("another face keeps to the words", () => {
  const onpick = open();
  press("Draw another");
  press("Use this face");
  const picked = readFace(onpick.mock.calls[0]![0]);
  expect(picked).not.toEqual(face);
  expect(picked).toMatchObject({ hat: "wimple", clothes: "habit" });
});

test("every option has a name", () => {
  open();
  const keys = Object.values(OPTIONS).flatMap((options) => options.map((option) => `faceEditor.option.${option}`));
  expect(keys.filter((key) => host.translator.t(key).includes(key))).toEqual([]);
});

test("every control has a name of its own", () => {
  open();
  const names = buttons().map(nameOf);
  expect(new Set(names).size).toBe(40);
  expect(names.filter((name) => /faceEditor|[‹›]/.test(name))).toEqual([]);
});
