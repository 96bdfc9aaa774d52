import type { SkinId } from "../rules/story/state.ts";
import type { Landscape } from "./places/ids.ts";

/** A colour has one value for the light theme and one for the dark theme. */
export type Colour = readonly [light: string, dark: string];

export interface Skin {
  /**
   * Each colour becomes a CSS variable, such as `--ot-paper`. `glow` fills the main button, and `deep` is the text on
   * it.
   */
  palette: Record<"paper" | "raised" | "ink" | "soft" | "line" | "harm" | "accent" | "glow" | "deep", Colour>;
  /** This CSS background is drawn over the paper's colour. */
  grain: string;
  /** This is the corner radius of a box, in pixels. */
  corner: number;
  /** `font` names the typeface's package under `@fontsource`. */
  face: { font: string; weight: number; capitals?: true };
  backdrop: Record<"zenith" | "sky" | "horizon" | "sun" | "land", Colour>;
  /** These are the colours of the zenith, the sky and the horizon while the sun is low. */
  twilight: Record<"dawn" | "dusk", readonly [string, string, string]>;
  /** This is the colour of flames and lit windows. */
  lamp: string;
  /** This landscape shows the skin in the settings. */
  landscape: Landscape;
}

export const SKINS: Record<SkinId, Skin> = {
  moonlit: {
    palette: {
      paper: ["#fbf7ee", "#131628"],
      raised: ["#f1eadb", "#20253f"],
      ink: ["#1d2136", "#f3eddf"],
      soft: ["#565a70", "#b3b6cb"],
      line: ["#cfc5ae", "#424a70"],
      harm: ["#a3262e", "#ff9d96"],
      accent: ["#87500a", "#f0b552"],
      glow: ["#e9ab45", "#e9ab45"],
      deep: ["#171b2e", "#171b2e"],
    },
    grain: "none",
    corner: 9,
    face: { font: "fraunces", weight: 600 },
    backdrop: {
      zenith: ["#9db9e0", "#14173c"],
      sky: ["#ecd3d0", "#4a3672"],
      horizon: ["#ffdf9e", "#d6836c"],
      sun: ["#fffaf0", "#fbeac0"],
      land: ["#4f4c7c", "#10122a"],
    },
    twilight: { dawn: ["#7482bd", "#e2a9bb", "#ffd9a8"], dusk: ["#37306e", "#b4587a", "#ffab5e"] },
    lamp: "#ffcf7d",
    landscape: "town",
  },
  noir: {
    palette: {
      paper: ["#f1f0ec", "#111112"],
      raised: ["#e3e1db", "#222224"],
      ink: ["#131313", "#efede8"],
      soft: ["#515151", "#b4b2ad"],
      line: ["#a9a7a0", "#4c4c50"],
      harm: ["#8f2a00", "#ffab7a"],
      accent: ["#b0121f", "#ff7a7a"],
      glow: ["#ff6b66", "#ff6b66"],
      deep: ["#0c0c0d", "#0c0c0d"],
    },
    grain: "radial-gradient(#8882 0.6px, #0000 1px) 0 0 / 4px 4px",
    corner: 0,
    face: { font: "oswald", weight: 600, capitals: true },
    backdrop: {
      zenith: ["#b9b9b9", "#0a0a0b"],
      sky: ["#dad9d5", "#2d2d31"],
      horizon: ["#f4f2ec", "#85838a"],
      sun: ["#e0392f", "#e8453c"],
      land: ["#2e2e31", "#050506"],
    },
    twilight: { dawn: ["#77777d", "#bdb4b3", "#f3d9cf"], dusk: ["#26262a", "#6f5a5c", "#d9917f"] },
    lamp: "#f2594c",
    landscape: "city",
  },
  starship: {
    palette: {
      paper: ["#f0f8fb", "#05161e"],
      raised: ["#dcedf3", "#0d2936"],
      ink: ["#08222e", "#e2f7fd"],
      soft: ["#3f5c6a", "#98becc"],
      line: ["#9cc3d1", "#23566a"],
      harm: ["#ad1a52", "#ff92b6"],
      accent: ["#005f7d", "#4fe0f7"],
      glow: ["#45d9f2", "#45d9f2"],
      deep: ["#03141b", "#03141b"],
    },
    grain:
      "linear-gradient(#2bb7d614 1px, #0000 0) 0 0 / 28px 28px, linear-gradient(90deg, #2bb7d614 1px, #0000 0) 0 0 / 28px 28px",
    corner: 3,
    face: { font: "chakra-petch", weight: 600, capitals: true },
    backdrop: {
      zenith: ["#6db4dc", "#020a16"],
      sky: ["#b9e3f0", "#08304d"],
      horizon: ["#eafff9", "#1fa9b8"],
      sun: ["#ffb08a", "#ff9d6e"],
      land: ["#1f5873", "#03121a"],
    },
    twilight: { dawn: ["#3f77ad", "#b2b4d6", "#ffd9c0"], dusk: ["#0c2750", "#4d5c94", "#ff9f7a"] },
    lamp: "#ffb489",
    landscape: "space",
  },
  wildwood: {
    palette: {
      paper: ["#f5efd9", "#121c14"],
      raised: ["#e8e2c2", "#1f2f22"],
      ink: ["#26220f", "#eeeacd"],
      soft: ["#585636", "#b4bd9c"],
      line: ["#bab485", "#445c3f"],
      harm: ["#9c2a1b", "#ffa08a"],
      accent: ["#3a5e14", "#b7d96c"],
      glow: ["#a9cf5a", "#a9cf5a"],
      deep: ["#141d0c", "#141d0c"],
    },
    grain:
      "radial-gradient(#8a7a3030 0.7px, #0000 1.2px) 0 0 / 23px 19px, radial-gradient(#8a7a3024 1px, #0000 1.6px) 9px 5px / 37px 43px",
    corner: 16,
    face: { font: "amarante", weight: 400 },
    backdrop: {
      zenith: ["#a9cdb0", "#09170f"],
      sky: ["#dfe6b4", "#1c4a38"],
      horizon: ["#fcefb4", "#a5b85e"],
      sun: ["#fffbe6", "#f4f0b8"],
      land: ["#2f5230", "#09130b"],
    },
    twilight: { dawn: ["#6f9c9a", "#dcc9a6", "#ffdfa0"], dusk: ["#1f3d3c", "#8a7442", "#f5ad52"] },
    lamp: "#ffe08a",
    landscape: "forest",
  },
};
