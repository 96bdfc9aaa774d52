import type { SheetOption, SheetTrait } from "../../sheets/items.ts";
import type { TypedCharacter, TypedTrait } from "../../text/traits.ts";

export type { SheetOption, SheetTrait };

/** Draws the host's rich-text editor in an element, and returns a function that takes it down. */
export type NotesEditor = (element: HTMLElement) => () => void;

export interface NewTrait extends TypedTrait {
  description?: string;
}

export interface ActorChange {
  name?: string;
  /** An empty string puts the default picture back. */
  img?: string;
  concept?: string;
  want?: string;
  bonds?: string;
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

export interface OtherCharacter {
  id: string;
  name: string;
  picture: string | undefined;
  /** A restore has replaced this sheet with the saved one. */
  isLeftOver?: boolean;
}

export interface ActorView extends CommonView {
  /** This is the sheet's address, since one Actor may hold several characters. `idOfSheet` gives the table's id for it. */
  id: string;
  /** These are the viewer's other characters, if this is the one that they play. */
  others: OtherCharacter[] | undefined;
  npc: boolean;
  /** This is undefined while the character has a default picture. */
  portrait: string | undefined;
  concept: string;
  want: string;
  /** Each line holds one bond. */
  bonds: string;
  /** These are the ids of those whom the want and the bonds mention. */
  links: string[];
  traits: SheetTrait[];
  /** The options are listed by slot, and those without one are the spares. */
  slots: (SheetOption | undefined)[];
  spares: SheetOption[];
  undoable: { what: "deleted" | "taken" | "cleared" | "filled"; name: string } | undefined;
}

export interface ItemView extends CommonView {
  trait: SheetTrait | undefined;
  option: SheetOption | undefined;
}

/** `own` marks the campaign's own material, which is offered before ours. */
export type Offer<T> = T & { own: boolean };

export interface ReadyMade {
  id: string;
  name: string;
  img: string;
  concept: string;
  want: string;
  notes: string;
  traits: SheetTrait[];
  options: SheetOption[];
}

/** Each change resolves to false if it was refused. `was` is the text that it was typed over. */
export interface ItemActions {
  change(change: ItemChange, was?: string): Promise<boolean>;
  /** Copies the item onto the user's own character, as dragging it there would. */
  take: (() => unknown) | undefined;
  notes: NotesEditor;
}

export interface ActorActions {
  change(change: ActorChange, was?: string): Promise<boolean>;
  addTraits(traits: NewTrait[], about?: ActorChange): Promise<boolean>;
  paste(character: TypedCharacter): Promise<boolean>;
  addOption(option: Omit<SheetOption, "id">): Promise<boolean>;
  changeItem(id: string, change: ItemChange, was?: string): Promise<boolean>;
  removeItem(id: string): Promise<boolean>;
  /** Puts a trait where another is. */
  moveTrait(id: string, onto: string): Promise<boolean>;
  undo(): void;
  forgetUndo(): void;
  openItem(id: string): void;
  toHotbar(id: string): void;
  use(id: string): void;
  drag(event: DragEvent, id: string): void;
  traitIdeas(): Promise<Offer<NewTrait>[]>;
  optionIdeas(): Promise<Offer<SheetOption>[]>;
  readyMade(): Promise<Offer<ReadyMade>[]>;
  copy(id: string): Promise<boolean>;
  /** Each empty slot takes the first of these that belongs there. */
  fillSlots(options: SheetOption[]): Promise<boolean>;
  startOver(): Promise<boolean>;
  playOther(id: string): Promise<boolean>;
  startAnother(): Promise<boolean>;
  /** Parts with the character and starts another. With `remains`, narrators may go on using the character. */
  retire(fate: "retired" | "dead", remains: boolean): Promise<boolean>;
  /** Makes the character and an element of the story one and the same. */
  takeOver(element: string): Promise<boolean>;
  openTable(): Promise<void>;
  bringIn(): void;
  notes: NotesEditor;
}

/** The actions belong to the character that the view shows, and stay with it if the Actor switches to another. */
export interface ActorScreen {
  view: ActorView;
  actions: ActorActions;
}

export interface ItemScreen {
  view: ItemView;
  actions: ItemActions;
}
