import { LANDSCAPE_IDS } from "./places/ids.ts";

/** The `id` is also the key of the picture's name in the language files. */
export interface GalleryPicture {
  id: string;
  picture: string;
}

const asset = (path: string): string => `systems/orbit-table/assets/${path}.svg`;
const inFolder = (folder: string, ids: string): GalleryPicture[] =>
  ids.split(/\s+/).map((id) => ({ id, picture: asset(`${folder}/${id}`) }));

export const NARRATOR = asset("icons/table");

export const SCENERY = LANDSCAPE_IDS.map((id): GalleryPicture => ({ id, picture: `landscape:${id}` }));

export const FIGURES = [
  ...inFolder(
    "portraits",
    `odile-marrow pip-farthing amara-quill bram-oxley juno-okafor tock vera-mori granny-nettle
    ishbel-tennant tavita-leota mirrin-dao yusuf-belkacem probate marget-yelland col-yelland teasel
    osgood-thrupp zillah-crake trivet renata-zoll monty-kessel judge-ambrose-keddie winnie-tsang bas-odunsi`,
  ),
  ...inFolder(
    "npcs",
    `warden-meridian harbour-watch the-spymaster angry-mob restless-ghost old-dragon clockwork-heron ships-computer
    the-orrery the-moon the-mudflats sheer-cliff`,
  ),
];
