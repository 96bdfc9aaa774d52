import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { escapeHTML } from "../shared/objects.ts";
import { isGM } from "../shared/permissions.ts";
import { type PageData, moduleAddress } from "../shared/protocol.ts";
import { WORLD_FOLDER } from "./uploads.ts";
import type { World } from "./world.ts";
import type { Host } from "./writes.ts";

/** True for our own pages and for someone opening one. Checking Host stops DNS rebinding. */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": destination } = headers;
  return (
    ["127.0.0.1", "localhost"].some((name) => host === `${name}:${String(socket.localPort)}`) &&
    (origin === undefined || origin === `http://${host}`) &&
    (site === "none" || site === "same-origin" || destination === "document")
  );
}

const HTML = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };

const PLAIN = "<style>.theme-light, .theme-dark { --pt-shadow: none } #board { background: none }</style>";

/** Core's own tag, which forbids zooming (bbutlerau/phonedry, scripts/boot.mjs). */
const VIEWPORT = "width=device-width, initial-scale=1.0, maximum-scale=1.0, user-scalable=no";

function page(data: PageData, plain: boolean): string {
  const { id, title, styles = [], esmodules = [] } = data.manifest;
  // A system's styles go into the layer "system" (types: common/packages/base-package).
  const imports = styles
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(({ src, layer = "system" }) => `@import "systems/${id}/${src}" layer(${layer});`);
  // Script tags, so that nothing waits for a system's top-level `await`.
  const scripts = esmodules.map((path) => `<script type="module" src="${moduleAddress(id, path)}"></script>`);
  const isGame = data.view !== "join";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="${VIEWPORT}">
<title>${escapeHTML(title)}: practice table</title>
<link rel="icon" href="icons/svg/dice-target.svg">
<style>@layer reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions;</style>
<link rel="stylesheet" href="practice/client.css">${plain ? PLAIN : ""}
${isGame ? `<style>${imports.join("")}</style>` : ""}
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script type="module" src="practice/client.mjs"></script>
${isGame ? scripts.join("") : ""}
<body></body>
</html>`;
}

interface Site extends Host {
  world: World;
  files: string;
  prefix: string;
  system: string;
  client: string;
  front: string | undefined;
  plain: boolean;
  fixedBuild: boolean;
}

export function serveSite(site: Site): RequestListener {
  const { world, files, prefix, system, client, front, plain, fixedBuild, manifest, generation } = site;
  const options = { ...(fixedBuild ? { maxAge: 3600 } : { dev: true }), etag: true, extensions: [] };
  const folders = Object.entries({
    [`/systems/${manifest.id}/`]: sirv(system, options),
    [`/${WORLD_FOLDER}`]: sirv(files, { dev: true, etag: true, extensions: [] }),
    "/practice/": sirv(client, options),
    "/icons/": sirv(`${client}/icons`, options),
    ...(front && { "/page/": sirv(`${front}/page`, options) }),
  });

  return (request: IncomingMessage, response: ServerResponse): void => {
    const end = (status: number, body: string, headers: object = {}): void => {
      response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", ...headers }).end(body);
    };
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    response.setHeader("X-Frame-Options", "DENY");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("X-Content-Type-Options", "nosniff");

    const [address = ""] = (request.url ?? "").split("?");
    const path = `${address}/`.startsWith(`${prefix}/`) ? address.slice(prefix.length) : undefined;
    const folder = folders.find(([start]) => path?.startsWith(start));
    const users = world.stored.documents.User;

    if (!isOwnRequest(request)) end(403, "The practice table answers only its own pages, on this computer.");
    else if (path === "") end(302, "", { Location: `${prefix}/` });
    else if (path === "/" && front) {
      end(200, readFileSync(`${front}/index.html`, "utf8").replace("<body>", '<body data-table="table">'), HTML);
    } else if (path === "/" || path === "/table") {
      const first = users.find((user) => !isGM(user)) ?? users[0];
      end(302, "", { Location: `${prefix}/game?user=${String(first?._id)}&sidebar&welcome` });
    } else if (path === "/game" || path === "/stream" || path === "/join") {
      const names = users.map(({ _id, name }) => ({ id: String(_id), name: String(name) }));
      const view = path === "/join" ? "join" : path === "/game" ? "game" : "stream";
      const html = page({ view, generation, prefix, manifest, users: names }, plain);
      end(200, html, HTML);
    } else if (path && folder) {
      request.url = path.slice(folder[0].length - 1);
      folder[1](request, response);
    } else end(404, "Not found");
  };
}
