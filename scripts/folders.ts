import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Where a build goes: `dist` is the system folder that Foundry loads, `lib` the code that Node runs. */
export interface Output {
  dist: string;
  lib: string;
}

export const root = resolve(fileURLToPath(new URL("..", import.meta.url)));

export const output: Output = {
  dist: resolve(process.env.ORBIT_DIST || join(root, "dist")),
  lib: resolve(process.env.ORBIT_LIB || join(root, "lib")),
};

/** Where the static page goes. */
export const site = resolve(process.env.ORBIT_SITE || join(root, "site"));

/** npm runs scripts in the root, but a relative path that the user typed starts where they stood. */
export const calledFrom = process.env.INIT_CWD ?? process.cwd();
