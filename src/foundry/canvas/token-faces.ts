// Lays the face that our screens show over a token's texture. It changes this browser's canvas, and no document.
import { addressOf, type Subject } from "../../art/pictures.ts";
import type { Client } from "../../client/client.ts";
import { pictureOf, systemPath } from "../../client/system.ts";
import { reporting } from "../../report.ts";
import { faceOfActor, onFaces } from "./faces.ts";

type Token = foundry.canvas.placeables.Token.Implementation;

const SIDE = 400;
const TEXTURES_KEPT = 200;
/** This much of what a tall picture loses is cut from its top, as on our screens. */
const FROM_TOP = 0.42;

/** Returns undefined for a token that someone has given an image of its own. */
function faceOfToken(client: Client, { actor, document }: Token): Subject | undefined {
  const src = document.texture.src ?? "";
  if (!actor || (document.ring.enabled && document.ring.subject.texture)) return undefined;
  // A placed token keeps the portrait that its Actor had then, so a ready-made character's is nobody's choice.
  const isLeftOver = document.actorLink && src.startsWith(systemPath("assets/portraits/"));
  if (addressOf({ picture: pictureOf(src) }) && src !== actor.img && !isLeftOver) return undefined;
  const face = faceOfActor(client, actor);
  return face.picture === src ? undefined : face;
}

/** Cuts a picture to a circle. Core's loader is not used, since it knows a picture's kind by a file's name. */
async function textureFrom(src: string): Promise<PIXI.Texture> {
  // WebGL refuses a picture from another site, unless that site allows it.
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", referrerPolicy: "no-referrer", src });
  await image.decode();
  const shape = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = [SIDE * Math.max(1, shape), SIDE / Math.min(1, shape)];
  const disc = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = disc.getContext("2d");
  if (!context) throw new Error("The browser has no room for another canvas.");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (SIDE - width) / 2, (SIDE - height) * FROM_TOP, width, height);
  context.globalCompositeOperation = "destination-in";
  context.arc(SIDE / 2, SIDE / 2, SIDE / 2, 0, 2 * Math.PI);
  context.fill();
  // A texture that is made this way is in no cache of PIXI's, which frees it once it is no longer drawn.
  return new PIXI.Texture(new PIXI.BaseTexture(disc));
}

export function watchTokenFaces(client: Client): void {
  const textures = new Map<string, Promise<PIXI.Texture | undefined>>();
  const faces = new WeakMap<Token, PIXI.Texture | undefined>();
  const latest = new WeakMap<Token, object>();

  async function textureFor(face: Subject): Promise<PIXI.Texture | undefined> {
    const src = await client.pictures.load(face);
    if (!textures.has(src) && textures.size >= TEXTURES_KEPT) textures.clear();
    const texture = textures.get(src) ?? textureFrom(src).catch(reporting("A token's picture could not be loaded"));
    textures.set(src, texture);
    return texture;
  }

  function show(token: Token, texture: PIXI.Texture | undefined): void {
    const { mesh } = token;
    if (!texture || !mesh || mesh.destroyed || mesh.texture === texture) return;
    mesh.texture = texture;
    token.renderFlags.set({ refreshSize: true, refreshMesh: true });
  }

  async function update(token: Token): Promise<void> {
    const turn = {};
    latest.set(token, turn);
    const face = faceOfToken(client, token);
    const texture = face && (await textureFor(face));
    if (latest.get(token) !== turn) return;
    // A token that never had a face of ours is left alone, since a module may have given it one.
    const hadFace = faces.get(token);
    faces.set(token, texture);
    if (texture ?? hadFace) show(token, texture ?? token.texture);
  }

  const follow = (token: Token): void => void update(token).catch(reporting("A token's face could not be shown"));
  const changed = onFaces(client, () => {
    if (canvas.ready) for (const token of canvas.tokens?.placeables ?? []) follow(token);
  });
  Hooks.on("updateToken", changed);
  Hooks.on("drawToken", follow);
  // Core puts its own texture back when the token's image changes.
  Hooks.on("refreshToken", (token) => show(token, faces.get(token)));
}
