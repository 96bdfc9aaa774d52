import { type Data, asData, asText, getProperty } from "../../shared/objects.ts";
import { i18n } from "../core/i18n.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { Options } from "./options.ts";
import { HTMLSecretBlockElement } from "./secret-block.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const field = target.dataset.edit ?? "img";
  // Core only changes the picture: it is stored when the form is submitted.
  const callback = (path: string): void => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.element.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ type: "image", current: getProperty(this.document._source, field), callback }).browse();
}

async function submit(
  this: DocumentSheetV2,
  _event: Event,
  form: HTMLElement,
  { object }: { object: Data },
): Promise<void> {
  for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
    object[image.dataset.edit ?? ""] = image.getAttribute("src");
  if (this.isEditable) await this.document.update(object);
}

/** Viewing needs LIMITED and editing OWNER (types: client/applications/api/document-sheet). */
export abstract class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    actions: { editImage },
    form: { handler: submit },
  };

  override _initializeApplicationOptions(options: Data): Options {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${type}`;
    return `${i18n.has(label) ? i18n.localize(label) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(world.user, "LIMITED");
  }

  get isEditable(): boolean {
    return !world.packs.get(this.document.pack)?.locked && this.document.isOwner;
  }

  override _canRender(): unknown {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return true;
  }

  override _configureRenderOptions(options: Data): void {
    if ("name" in asData(options.renderData)) options.window = { title: this.title, ...asData(options.window) };
  }

  override _prepareContext(): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return Promise.resolve({ document, source: document._source, editable, user: world.user, rootId });
  }

  override _onFirstRender(): unknown {
    this.document.apps[this.id] = this;
    this.element.addEventListener("change", (event) => {
      if (event.target instanceof HTMLSecretBlockElement) this.#revealSecret(event.target);
    });
    return Promise.resolve();
  }

  /** Core's `_onRevealSecret`, which dnd5e extends to text outside an editor (applications/api/primary-sheet-mixin). */
  #revealSecret(block: HTMLSecretBlockElement): void {
    const field = block.closest("prose-mirror")?.getAttribute("name");
    if (field) void this.document.update({ [field]: block.toggleRevealed(asText(getProperty(this.document, field))) });
  }

  override _onRender(): unknown {
    if (!this.isEditable) this._toggleDisabled(true);
    return Promise.resolve();
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }
}

/** Types: client/applications/sheets/item-sheet. */
export abstract class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
