import { on } from "svelte/events";
import type { Subject } from "../../art/pictures.ts";
import type { Host } from "../../client/host.ts";

/** A face is never shown large, while a place or a handout can fill the stage. */
export const LONGEST_SIDE = { face: 640, view: 1600 } as const;

/** Returns an attachment that calls `onfile` when a file is dropped on the element, or pasted inside it. */
export function takesFiles(onfile: (file: File) => unknown): (element: HTMLElement) => () => void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    // Word and others put a picture of copied text on the clipboard too.
    if (!file || (event.type === "paste" && data.getData("text/plain"))) return;
    event.preventDefault();
    event.stopPropagation();
    onfile(file);
  };
  return (element) => {
    const stops = [
      on(element, "dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()),
      on(element, "drop", (event) => take(event, event.dataTransfer)),
      on(element, "paste", (event) => take(event, event.clipboardData)),
    ];
    return () => stops.forEach((stop) => stop());
  };
}

/** Shrinks and stores a file, and then gives it to a subject. */
export async function usePicture(
  host: Host,
  file: File,
  kind: Subject["kind"],
  onpick: (picture: string) => unknown,
): Promise<void> {
  const data = await host.readPicture(file, kind === "place" ? LONGEST_SIDE.view : LONGEST_SIDE.face);
  const picture = data && (await host.addPicture(data));
  if (picture) await onpick(picture);
}
