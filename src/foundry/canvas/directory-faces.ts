// Shows our faces in the Actors directory. A world may list thousands, so only the rows in view are drawn.
import type { Client } from "../../client/client.ts";
import { faceOfActor, onFaces } from "./faces.ts";

export function watchDirectoryFaces(client: Client): void {
  const inView = new Set<Element>();
  const draw = (): void => {
    for (const image of inView) {
      const actor = game.actors.get(image.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "");
      if (!image.isConnected || !actor) inView.delete(image);
      else {
        const src = client.pictures.source(faceOfActor(client, actor));
        if (image.getAttribute("src") !== src) image.setAttribute("src", src);
      }
    }
  };
  const changed = onFaces(client, draw);
  const rows = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    changed();
  });
  const watch = (directory: HTMLElement): void => {
    for (const image of directory.querySelectorAll("li.directory-item[data-entry-id] img.thumbnail"))
      rows.observe(image);
  };
  Hooks.on("renderActorDirectory", (_, element) => watch(element));
  if (ui.actors.rendered) watch(ui.actors.element);
}
