import type { StoredPicture } from "../../client/ports.ts";
import type { Page } from "../../log/storage/store.ts";
import { t } from "../strings.ts";
import { ChapterModel, PictureModel } from "../documents/models.ts";

type Journal = JournalEntry.Implementation;

export function pagesOf(journal: Journal): Page[] {
  return journal.pages.contents.flatMap(({ id, system }) => {
    if (!(system instanceof ChapterModel)) return [];
    const { number, session, opened, root, snapshot, entries, packed } = system;
    return { id: id ?? "", number, session, opened, root, snapshot, entries, ...(packed && { packed }) };
  });
}

export function picturesOf(journal: Journal): StoredPicture[] {
  return journal.pages.contents.flatMap(({ id: page, system }) => {
    if (!(system instanceof PictureModel)) return [];
    const { key: id, by, data, file, removed } = system;
    return { page: page ?? "", id, by, data, file, removed };
  });
}

export function pageData(chapter: Omit<Page, "id">): JournalEntryPage.CreateData {
  const { number, session, opened, root, snapshot, entries, packed = "" } = chapter;
  return {
    name: number ? String(number) : t("table.layer"),
    type: "chapter",
    system: { number, session, opened, root, snapshot, entries, packed },
  };
}
