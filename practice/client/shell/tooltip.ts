import { cleanHTML, closest, h } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";

/** `data-tooltip` is a key or HTML; only `data-tooltip-text` is text (types: client/helpers/interaction/tooltip-manager). */
export function startTooltips(): void {
  const tooltip = document.body.appendChild(h("div", { id: "tooltip", "aria-hidden": "true", hidden: true }));
  document.addEventListener("pointerover", (event) => {
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    tooltip.hidden = !target;
    if (!target) return;
    const { tooltip: key = "", tooltipText, tooltipHtml } = target.dataset;
    const html = tooltipHtml ?? i18n.localize(key);
    if (tooltipText !== undefined || !html) tooltip.textContent = tooltipText ?? target.ariaLabel;
    else tooltip.innerHTML = cleanHTML(html);
    const { left, top, width } = target.getBoundingClientRect();
    const x = Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4);
    tooltip.style.translate = `${String(Math.max(4, x))}px ${String(Math.max(4, top - tooltip.offsetHeight - 6))}px`;
  });
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
}
