import { t } from "../ui/words.ts";
import { notify } from "./notify.ts";
import { cite } from "./table/citing.ts";
import { currentView } from "./table/view.ts";

const typed = (): Promise<typeof import("../ui/typed.ts")> => import("../ui/typed.ts");

/** The narrator makes the traits part of the story; an actor cites their own of the same names. */
async function citeWritten(text: string): Promise<void> {
  const element = (await typed()).typedElement(text);
  const { table, players, me } = currentView();
  const own = players.get(me)?.character?.traits ?? [];
  const traits = (element?.traits ?? []).flatMap((trait) =>
    me === table.narrator
      ? { ...trait, owner: { name: element?.name ?? "" } }
      : (own.find(({ name }) => name.toLowerCase() === trait.name.toLowerCase()) ?? []),
  );
  if (traits.length) await cite(traits);
  else if (element) notify("warn", "refusal.notYourTrait");
}

/** `@Trait[Sheer Cliff (Great)]` or `@Trait[Milady: Something to Hide 2]{label}` in any rich text. */
export function registerEnricher(): void {
  // `onRender` needs the `id`, which the V13 types leave out.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string } = {
    id: "orbit-table-trait",
    pattern: /@Trait\[([^\]]+)\](?:\{([^}]+)\})?/g,
    enricher([, text = "", label]) {
      const link = Object.assign(document.createElement("a"), { className: "ot-cite", role: "button", tabIndex: 0 });
      link.dataset.traits = text;
      link.title = t("card.cite");
      link.textContent = label ?? text;
      return Promise.resolve(link);
    },
    onRender(element) {
      const link = element.querySelector<HTMLElement>(".ot-cite");
      if (!link) return;
      // Assigned rather than added: this runs each time that the element enters a page.
      link.onclick = () => void citeWritten(link.dataset.traits ?? "");
      link.onkeydown = ({ key }) => {
        if (key === "Enter") link.click();
      };
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
