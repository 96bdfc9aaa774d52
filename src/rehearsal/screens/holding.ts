import type { Attachment } from "svelte/attachments";
import { reporting } from "../../report.ts";
import type { Unmount } from "../../ui/mount.ts";

/** Returns an attachment that mounts one of the table's screens. That cannot be done during a draw, so it follows a moment later. */
export function holding(draw: (parent: HTMLElement) => Promise<Unmount> | Unmount): Attachment<HTMLElement> {
  return (parent) => {
    const drawn = Promise.resolve(parent).then(draw).catch(reporting("A screen could not be shown"));
    return () => void drawn.then((remove) => remove?.());
  };
}
