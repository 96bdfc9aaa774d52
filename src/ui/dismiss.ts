import type { Attachment } from "svelte/attachments";

/** Returns an attachment for something that is open, which Escape closes, and so does turning to anything else. */
export function dismissedBy(onescape: () => void, onleave = onescape): Attachment<HTMLElement> {
  return (element) => {
    const watching = new AbortController();
    const { signal } = watching;
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // Foundry would close the whole window.
      event.stopPropagation();
      onescape();
    };
    const leave = (event: Event): void => {
      if (!event.composedPath().includes(element)) onleave();
    };
    element.addEventListener("keydown", escape, { signal });
    for (const type of ["pointerdown", "focusin"])
      element.ownerDocument.addEventListener(type, leave, { signal, capture: true });
    return () => watching.abort();
  };
}
