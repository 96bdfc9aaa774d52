/* eslint-disable @typescript-eslint/explicit-function-return-type -- the models' types are inferred from these schemas */
const { BooleanField, HTMLField, NumberField, ObjectField, StringField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

const text = () => new StringField({ required: true, nullable: false, blank: true, initial: "" });
const html = () => new HTMLField({ required: true, nullable: false, blank: true, initial: "" });
const flag = () => new BooleanField({ required: true, nullable: false, initial: false });
const whole = (initial: number, range: { min: number; max?: number }) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...range });

/** `bonds` holds one on each line. See src/sheets/links.ts for `links`, characters.ts there for `life` and `others`, and fields.ts for `strikes`. */
const character = () => ({
  concept: text(),
  want: text(),
  bonds: text(),
  links: text(),
  notes: html(),
  life: text(),
  others: text(),
  strikes: text(),
});

/** This model serves both a player's character and a narrator's. Points and wounds live in the table log. */
export class CharacterData extends TypeDataModel<ReturnType<typeof character>, Actor.Implementation> {
  static override defineSchema = character;
}

const trait = () => ({ rating: whole(2, { min: 1, max: 3 }), weakness: flag(), description: html(), life: text() });

export class TraitData extends TypeDataModel<ReturnType<typeof trait>, Item.Implementation> {
  static override defineSchema = trait;
}

const option = () => ({
  slot: new NumberField({ required: true, nullable: true, integer: true, min: 0, max: 5, initial: null }),
  effect: text(),
  life: text(),
});

export class OptionData extends TypeDataModel<ReturnType<typeof option>, Item.Implementation> {
  static override defineSchema = option;
}

/**
 * `record` (JSON) tells of something finished, and `live` names a procedure in the log. `entry` is the id of the entry
 * that posted it, and `undoes` that of the entry that it takes back.
 */
const card = () => ({ entry: text(), undoes: text(), live: text(), record: text() });

export class CardData extends TypeDataModel<ReturnType<typeof card>, ChatMessage.Implementation> {
  static override defineSchema = card;
}

// This schema is lenient on purpose. Foundry hides a page that fails validation, whereas the log can say what is wrong with it.
const chapter = () => ({
  number: whole(1, { min: 0 }),
  session: whole(1, { min: 0 }),
  opened: flag(),
  root: flag(),
  snapshot: text(),
  packed: text(),
  entries: new ObjectField({ required: true, nullable: false }),
});

export class ChapterModel extends TypeDataModel<ReturnType<typeof chapter>, JournalEntryPage.Implementation> {
  static override defineSchema = chapter;
}

/** See `StoredPicture`. Foundry takes base 64 out of file-path fields, so `data` is a plain string. */
const picture = () => ({ key: text(), by: text(), data: text(), file: text(), removed: flag() });

export class PictureModel extends TypeDataModel<ReturnType<typeof picture>, JournalEntryPage.Implementation> {
  static override defineSchema = picture;
}

export const MODELS = {
  Actor: { character: CharacterData, npc: CharacterData },
  Item: { trait: TraitData, option: OptionData },
  ChatMessage: { card: CardData },
  JournalEntryPage: { chapter: ChapterModel, picture: PictureModel },
};
