import { PLAYSET_LIMITS } from "../../rules/setting/playset.ts";
import { problemText } from "../problem-text.ts";
import type { SettingServices } from "../services.ts";
import type { Client } from "../client.ts";
import { lazy } from "../lazy.ts";
import { ourFile, ourPlaysets } from "../our-files.ts";
import { characterOf } from "../characters.ts";
import { addBond, changeActor, refuse } from "../sheets/changes.ts";
import { takeReadyMade } from "../sheets/copying.ts";
import { SheetEditor } from "../sheets/editor.ts";
import { readyMade } from "../sheets/ideas.ts";

const load = (): Promise<typeof import("./playsets.ts")> => lazy(import("./playsets.ts"));

export function settingServices(client: Client): Omit<SettingServices, "additionsOf"> {
  const { ports, notices } = client;
  const onOwn = async (act: (editor: SheetEditor) => Promise<boolean>): Promise<boolean> => {
    const actor = characterOf(ports, ports.users.me());
    const document = actor?.isOwner ? await (await ports.sheets()).load(actor.uuid) : undefined;
    if (!document) notices.notify("warn", "refusal.noCharacter");
    return document ? act(SheetEditor.onTop(client, document)) : false;
  };
  return {
    ourPlaysets: () => ourPlaysets(client),
    textOfOurs: (file) => ourFile(client, `playsets/${file}`),
    // No character takes more than four bytes, so whatever is cut off here is past the limit.
    textOfFile: (file) => ports.files.read(new File([file.slice(0, 4 * (PLAYSET_LIMITS.file + 2))], file.name)),
    readPlayset: async (text) => (await load()).openPlayset(client, text),
    async savePlayset() {
      const { playsetText, readPlayset, unreadBy } = await load();
      const text = await playsetText(client);
      const name = client.table.setting.title
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-")
        .slice(0, 60);
      ports.files.save(text, "text/markdown", `${name ?? "playset"}.md`);
      const count = unreadBy(client.view.table, client.view.sender.user);
      if (count) notices.notify("info", "playset.unread", { count });
      const read = await readPlayset(text);
      const [problem] = "problems" in read ? read.problems : [];
      if (problem) notices.notify("warn", "playset.outgrown", { problem: problemText(problem, client.translator) });
    },
    readyMade: () => readyMade(client),
    takeReadyMade: (id) => onOwn((editor) => takeReadyMade(editor, id)),
    addBond: (text) => onOwn((editor) => addBond(editor, text)),
    changeDrives: (sheet, change, was) =>
      onOwn(async (editor) => (editor.id === sheet ? changeActor(editor, change, was) : refuse(editor, "stale"))),
  };
}
