import type { Attachment } from "svelte/attachments";
import type { TypedTrait } from "../../text/traits.ts";

export interface SheetTrait extends TypedTrait {
  id: string;
}

export interface SheetOption {
  id: string;
  name: string;
  effect: string;
  slot: number | null;
}

export interface NewTrait extends TypedTrait {
  description?: string;
}

export interface ActorChange {
  name?: string;
  img?: string;
  concept?: string;
}

export type ItemChange = Partial<Omit<SheetTrait & SheetOption, "id">>;

export interface CommonView {
  uuid: string;
  name: string;
  img: string;
  editable: boolean;
  /** The viewer may see only the name, portrait and concept. */
  limited: boolean;
}

export interface ActorView extends CommonView {
  npc: boolean;
  concept: string;
  traits: SheetTrait[];
  /** By slot, then any that have none. */
  slots: (SheetOption | undefined)[];
  spares: SheetOption[];
}

export interface ItemView extends CommonView {
  trait: SheetTrait | undefined;
  option: SheetOption | undefined;
}

export interface ReadyMade {
  uuid: string;
  name: string;
  img: string;
  concept: string;
}

/** Each change resolves to whether it was stored. */
export interface ItemActions {
  change(change: ItemChange): Promise<boolean>;
  /** Copies it onto the user's own character, as dragging it there would. */
  take: (() => unknown) | undefined;
  notes: Attachment<HTMLElement>;
}

export interface ActorActions {
  change(change: ActorChange): Promise<boolean>;
  addTraits(traits: NewTrait[]): Promise<boolean>;
  addOption(option: Omit<SheetOption, "id">): Promise<boolean>;
  changeItem(id: string, change: ItemChange): Promise<boolean>;
  removeItem(id: string): Promise<boolean>;
  /** Puts a trait where another is. */
  moveTrait(id: string, onto: string): Promise<boolean>;
  openItem(id: string): void;
  toHotbar(id: string): void;
  use(id: string): void;
  drag(event: DragEvent, id: string): void;
  traitIdeas(): Promise<NewTrait[]>;
  optionIdeas(): Promise<SheetOption[]>;
  readyMade(): Promise<ReadyMade[]>;
  copy(uuid: string): Promise<boolean>;
  /** Only for a user who may browse the server's files. */
  browse: (() => void) | undefined;
  openTable(): void;
  bringIn(): void;
  notes: Attachment<HTMLElement>;
}
