// Finds, works and checks controls under happy-dom, with the names and meanings that Playwright gives the browser tests.
// Time is fake here, and passes only in `settle`.
import { expect, vi } from "vitest";

type Text = string | RegExp;

const ROLES = {
  button: 'button:not([role]), [role="button"]',
  textbox: "textarea:not([role]), input:not([type])",
  combobox: "select",
};

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** A string matches anywhere and in any case, unless it must be exact. */
function matches(text: string, wanted: Text, exact = false) {
  if (typeof wanted !== "string") return wanted.test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

/** Returns what a screen reader calls an element. */
function nameOf(node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.getAttribute("aria-hidden") === "true") return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(nameOf).join("");
}

/** There are no styles here, so only the markup can hide an element. */
const isShown = (element: Element) =>
  !element.closest("[hidden]") && !element.closest("details:not([open]) > :not(summary)");

/** Lets messages arrive, lazy code load and screens redraw. */
export async function settle(ms = 20) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
}

/** Lets time pass until a condition holds, and resolves to false if it never does. */
export async function eventually(holds: () => boolean) {
  for (let tries = 0; tries < 200 && !holds(); tries++) await settle(50);
  return holds();
}

export class Locator {
  /** Returns the elements that match now. */
  readonly all: () => HTMLElement[];
  readonly path: string;

  constructor(all: () => HTMLElement[], path: string) {
    this.all = all;
    this.path = path;
  }

  #narrow(step: unknown, change: (elements: HTMLElement[]) => HTMLElement[]) {
    return new Locator(() => change(this.all()), `${this.path} › ${step}`);
  }

  #where(step: unknown, test: (element: HTMLElement) => boolean) {
    return this.#narrow(step, (all) => all.filter(test));
  }

  locator(selector: string, { hasText }: { hasText?: Text } = {}): Locator {
    const scoped = selector.replace(/^>/, ":scope >");
    const found = this.#narrow(selector, (all) => all.flatMap((each) => [...each.querySelectorAll(scoped)]));
    return hasText ? found.#where(hasText, (each) => matches(each.textContent, hasText)) : found;
  }

  getByRole(role: string, { name, exact }: { name?: Text; exact?: boolean } = {}) {
    return this.locator(ROLES[role] ?? `[role="${role}"]`).#where(
      name ?? role,
      (each) => (name === undefined || matches(nameOf(each), name, exact)) && isShown(each),
    );
  }

  getByLabel(label: Text, { exact = false } = {}) {
    return this.locator("[aria-label]").#where(label, (each) => matches(nameOf(each), label, exact));
  }

  /** Finds the innermost elements that hold the text. */
  getByText(text: Text, { exact = false } = {}) {
    const holds = (each: Element) => matches(each.textContent, text, exact);
    return this.locator("*").#where(text, (each) => holds(each) && ![...each.children].some(holds));
  }

  nth = (index: number) => this.#narrow(index, (all) => all.slice(index).slice(0, 1));
  shown = () => this.#where("shown", isShown);
  first = () => this.nth(0);
  last = () => this.nth(-1);
  texts = () => this.all().map(({ textContent }) => tidy(textContent));

  /** Waits until exactly one element matches, and a player could use it. */
  async element() {
    const isThere = () => this.all().length === 1 && isShown(this.all()[0]);
    if (await eventually(isThere)) return this.all()[0];
    throw new Error(`${this.path} is not one shown element, but ${JSON.stringify(this.texts())}.`);
  }

  async #work<Result>(act: (element) => Result) {
    const element = await this.element();
    element.focus();
    const result = act(element);
    await settle();
    return result;
  }

  /** A disabled control is clicked only by `force`. */
  async click({ force = false } = {}) {
    await this.element();
    if (!force) await expect(this).not.toBeDisabled();
    await this.#work((element) => {
      element.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    });
  }

  fill = (value: string) =>
    this.#work((field) => {
      field.value = value;
      field.setSelectionRange(value.length, value.length);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });

  /** Resolves to true if a browser would go on to do what the key does by default. */
  press = (key: string) =>
    this.#work((element) =>
      element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })),
    );

  async pressSequentially(text: string) {
    for (const letter of text) await this.fill((await this.element()).value + letter);
  }

  async selectOption(label: string) {
    const option = await this.locator("option")
      .#where(label, (each) => each.textContent === label)
      .element();
    await this.#work((select) => {
      select.selectedIndex = [...select.options].indexOf(option);
      select.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  chooseFile = (name: string, text: string) =>
    this.#work((input) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], name));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
}

/** Makes a matcher that waits. `holds` returns undefined where neither the matcher nor its opposite can pass. */
const matcher = (holds: (elements: HTMLElement[], ...wanted) => boolean | undefined) =>
  async function (this: { isNot?: boolean }, locator: Locator, ...wanted: unknown[]) {
    const isMet = await eventually(() => holds(locator.all(), ...wanted) === !this.isNot);
    const found = () => locator.all().map((each) => each.value ?? tidy(each.textContent));
    const message = () =>
      `${locator.path}: wanted ${this.isNot ? "not " : ""}${wanted.join()} in ${JSON.stringify(found())}`;
    // Vitest leaves `isNot` undefined unless the matcher is negated.
    return { pass: this.isNot ? !isMet : isMet, message };
  };

const ofOne = (holds) => matcher((all, ...wanted) => (all.length === 1 ? holds(all[0], ...wanted) : undefined));
const equals = (text: string, wanted: Text) => matches(text, wanted, true);

expect.extend({
  toHaveCount: matcher((all, count) => all.length === count),
  toBeHidden: matcher((all) => !all.some(isShown)),
  toHaveText: matcher((all, wanted) => {
    const texts = [wanted].flat();
    if (all.length !== texts.length) return undefined;
    return all.every(({ textContent }, i) => equals(textContent, texts[i]));
  }),
  toContainText: ofOne(({ textContent }, wanted) =>
    typeof wanted === "string" ? tidy(textContent).includes(tidy(wanted)) : wanted.test(textContent),
  ),
  toBeVisible: ofOne(isShown),
  toHaveValue: ofOne(({ value }, wanted) => value === wanted),
  toHaveAttribute: ofOne((element, name, wanted) => equals(element.getAttribute(name) ?? "", wanted)),
  toBeChecked: ofOne((element) => element.getAttribute("aria-checked") === "true"),
  toBeDisabled: ofOne((element) => element.matches('[aria-disabled="true"], :disabled')),
});
