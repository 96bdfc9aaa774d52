import { closest, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { listenForKeys } from "../core/keybindings.ts";
import { isV14 } from "../core/page.ts";
import type { Application } from "./application.ts";
import { onDrag } from "./placement.ts";

export interface Frame {
  header?: HTMLElement;
  title?: HTMLElement;
  content?: HTMLElement;
}

/** A window's markup, with the class names that systems style (draw-steel, src/styles). */
export function buildFrame(app: Application, element: HTMLElement): Frame {
  const { resizable, contentTag = "section", contentClasses = [] } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const header = h(
    "header",
    { class: "window-header" },
    title,
    isV14 && app._canDetach() && iconButton("detach", "Detach", { "data-action": "detach" }),
    iconButton("close", "Close window", { "data-action": "close" }),
  );
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, content);
  // Core sets no role. This one lets people and tests find a window by its title.
  element.setAttribute("role", element.localName === "form" ? "form" : "dialog");
  element.setAttribute("aria-labelledby", title.id);
  header.setAttribute("role", "none");

  header.ondblclick = (event): unknown => closest(event, "button") ?? (app.minimized ? app.maximize() : app.minimize());
  onDrag(header, () => {
    const { offsetLeft, offsetTop } = element;
    return (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy });
  });
  if (resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    onDrag(handle, () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }
  return { header, title, content };
}

/** Routes `data-action` clicks and form events (types: client/applications/api/application). */
export function listen(app: Application, element: HTMLElement): void {
  element.addEventListener("pointerdown", app.bringToFront.bind(app), { capture: true });
  element.addEventListener("click", (event) => {
    const target = closest(event, "[data-action]");
    const action = target?.dataset.action;
    if (!target || !action) return;
    if (action === "close") void app.close();
    else if (action === "detach") toggleDetached(app);
    else void app.options.actions[action]?.call(app, event, target);
  });
  if (element.localName !== "form") return;
  const { handler, submitOnChange } = app.options.form;
  const submit = (event: Event): void => {
    event.preventDefault();
    void handler?.call(app, event, element, { object: Object.fromEntries(new FormData(element as HTMLFormElement)) });
  };
  element.addEventListener("submit", submit);
  if (submitOnChange) element.addEventListener("change", submit);
}

export const detachedWindows = new Map<Application, Window>();

/** V14 moves the live element to another window. Styles are copied once, on opening (foundryvtt#13128). */
export function toggleDetached(app: Application): void {
  const { element } = app;
  const current = detachedWindows.get(app);
  if (current) {
    detachedWindows.delete(app);
    if (app.rendered) {
      document.body.append(element);
      app._onAttach(current.document, document);
    }
    current.close();
    Hooks.callAll("closeDetachedWindow", app.id, current);
    return;
  }
  const popup = open("", "", `popup,width=${String(element.offsetWidth)},height=${String(element.offsetHeight)}`);
  if (!popup) return;
  detachedWindows.set(app, popup);
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => style.cloneNode(true));
  popup.document.head.append(h("base", { href: document.baseURI }), h("title", {}, app.title), ...styles);
  popup.document.documentElement.lang = document.documentElement.lang;
  popup.document.body.className = `${document.body.className} detached`;
  popup.document.body.append(element);
  popup.addEventListener("pagehide", () => {
    if (detachedWindows.get(app) === popup) toggleDetached(app);
  });
  addEventListener("pagehide", popup.close.bind(popup));
  listenForKeys(popup.document);
  Hooks.callAll("openDetachedWindow", app.id, popup);
  app._onDetach(document, popup.document);
}
