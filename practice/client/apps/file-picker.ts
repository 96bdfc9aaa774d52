import { h } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { askQuietly, request } from "../core/socket.ts";
import { world } from "../documents/world.ts";
import { PlainWindow } from "./prompt.ts";

/** Offers the system's images. It needs FILES_BROWSE, which the Player role lacks (types: common/constants). */
export class FilePicker extends PlainWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["file-picker"],
    window: { title: "Choose an image" },
    position: { width: 420 },
  };
  static implementation = FilePicker;

  static createDirectory(source: string, target: string): Promise<unknown> {
    return askQuietly("createDirectory", { source, target });
  }

  /** An upload that the server refuses resolves to false (types: client/applications/apps/file-picker). */
  static async upload(source: string, target: string, file: File): Promise<unknown> {
    const sent = { source, target, name: file.name, bytes: await file.arrayBuffer() };
    return askQuietly("upload", sent).catch(() => false);
  }

  override _canRender(): boolean {
    const allowed = world.user.can("FILES_BROWSE");
    if (!allowed) notifications.warn("As in Foundry, browsing files takes the Trusted Player role or higher.");
    return allowed;
  }

  browse(): Promise<this> {
    return this.render(true);
  }

  _renderHTML(): Promise<HTMLElement> {
    const choice = (path: string): HTMLElement => {
      const onclick = (): void => {
        (this.options.callback as ((path: string, picker: FilePicker) => void) | undefined)?.(path, this);
        void this.close();
      };
      return h("button", { type: "button", onclick }, h("img", { src: path, alt: path.split("/").at(-1) }));
    };
    return request("listImages", null, (paths: string[]) => h("div", { class: "pt-images" }, ...paths.map(choice)));
  }
}
