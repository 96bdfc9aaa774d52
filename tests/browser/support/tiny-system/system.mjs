/* global foundry, Hooks, CONFIG, Roll, Actor, game, document */
const { HTMLField, NumberField, StringField } = foundry.data.fields;

class HeroData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      notes: new HTMLField(),
      luck: new NumberField({ required: true, integer: true, min: 0, max: 3, initial: 1 }),
      mood: new StringField({ required: true, choices: ["calm", "wild"], initial: "calm" }),
    };
  }
}

class TinyRoll extends Roll {}

class HeroSheet extends foundry.applications.sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 420, height: 480 }, window: { resizable: true } };

  _renderHTML() {
    const list = document.createElement("ul");
    for (const { id, name } of this.actor.items.contents.sort((a, b) => a.sort - b.sort)) {
      const row = Object.assign(document.createElement("li"), { className: "gear draggable", textContent: name });
      row.dataset.itemId = id;
      list.append(row);
    }
    const { notes } = this.actor.system;
    const editor = foundry.applications.elements.HTMLProseMirrorElement.create({
      value: notes,
      enriched: notes,
      toggled: true,
    });
    editor.addEventListener("change", () => this.actor.update({ "system.notes": editor.value }));
    return [list, editor];
  }

  _replaceHTML(result, content) {
    content.replaceChildren(...result);
  }
}

globalThis.heard = [];
for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => globalThis.heard.push(hook));

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroData;
  CONFIG.Dice.rolls.push(TinyRoll);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "tiny", HeroSheet, { makeDefault: true });
  game.keybindings.register("tiny", "wave", {
    editable: [{ key: "KeyW" }],
    onDown: () => globalThis.heard.push("wave"),
  });
});
