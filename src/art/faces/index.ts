export { anotherFace, faceFor } from "./choose.ts";
export { faceCode, readFace } from "./code.ts";
export { drawFace } from "./drawing/draw.ts";
export type { Face } from "./parts.ts";
