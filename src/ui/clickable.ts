/** Makes a link act as a button. The handlers are assigned and not added, so doing it again is harmless. */
export function makeClickable(link: HTMLElement | SVGElement, act: () => unknown): void {
  link.onclick = act;
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Core would take the space bar for its pause.
    event.stopPropagation();
    event.preventDefault();
    act();
  };
}
