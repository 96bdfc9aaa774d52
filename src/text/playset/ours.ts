import * as v from "valibot";
import { Playset } from "../../rules/table/playset.ts";

/** In the system's folder, beside the playsets that it lists. The build writes it. */
export const OUR_PLAYSETS = "playsets/index.json";

export const OurPlayset = v.object({
  file: v.string(),
  ...v.pick(Playset, ["title", "tone", "picture", "skin"]).entries,
});
export type OurPlayset = v.InferOutput<typeof OurPlayset>;
