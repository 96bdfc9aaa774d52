// Turns a skin, an hour and the weather into the colours of the paints that every scene uses.
import type { Skin } from "../skins.ts";
import type { Conditions, Hour, Weather } from "./words/conditions.ts";

const mix = (colour: string, share: number, rest: string): string => `color-mix(in oklab,${colour} ${share}%,${rest})`;

/** Each layer takes this percentage of its colour from the land, and the rest from the air. */
const DEPTHS = { haze: 28, far: 55, mid: 78, near: 100 };

/** Bad weather greys the zenith by this percentage, and the horizon by less, towards the first colour by day and the second by night. */
const OVERCAST: Record<Weather, [share: number, day: string, night: string]> = {
  rain: [64, "#a3abb5", "#3a4152"],
  storm: [78, "#535b70", "#30354a"],
  snow: [68, "#bcc5d2", "#414b64"],
  fog: [72, "#dcdee0", "#565c6a"],
};

function variables({ backdrop, twilight, lamp }: Skin, hour: Hour, weather: Weather | undefined, dim: boolean): string {
  const dark = hour === "night" || hour === "dusk" ? 1 : 0;
  const skies =
    hour === "dawn" || hour === "dusk"
      ? twilight[hour]
      : ([backdrop.zenith[dark], backdrop.sky[dark], backdrop.horizon[dark]] as const);
  const air = (lower: 0 | 1 | 2): string => {
    const clear = skies[lower];
    const colour = weather ? mix(OVERCAST[weather][dark ? 2 : 1], OVERCAST[weather][0] - lower * 12, clear) : clear;
    // Full daylight would glare in the dark theme.
    return dim && !dark ? mix(colour, 88, backdrop.zenith[1]) : colour;
  };
  const land = mix(
    backdrop.land[1],
    dark ? 100 : dim ? 60 : weather === "storm" ? 70 : hour === "dawn" || weather === "rain" ? 40 : 20,
    backdrop.land[0],
  );
  const snow = mix("#fff", dark ? 52 : dim ? 78 : 94, "var(--zenith)");
  const water = dark ? mix("var(--horizon)", 62, "var(--sky)") : mix("var(--snow)", 40, "var(--zenith)");
  return `:root{--water:${water};--zenith:${air(0)};--sky:${air(1)};--horizon:${air(2)};--sun:${backdrop.sun[dark]};--land:${land};--lamp:${lamp};--snow:${snow};--night:${Number(hour === "night")}}`;
}

/** Returns CSS for both themes, because an SVG in an `<img>` takes the theme of the element that shows it. */
export function styleOf(skin: Skin, { hour, weather }: Conditions, frozen: boolean): string {
  const air = mix("var(--horizon)", 35, "var(--sky)");
  const paints = {
    ...Object.fromEntries(Object.entries(DEPTHS).map(([name, share]) => [name, mix("var(--land)", share, air)])),
    sun: "var(--sun)",
    lamp: "var(--lamp)",
    snow: "var(--snow)",
    pale: mix("var(--horizon)", 70, "var(--snow)"),
    water: "var(--water)",
    wall: mix("var(--land)", 20, air),
    star: "#fff",
    void: skin.backdrop.zenith[1],
  };
  return [
    variables(skin, hour ?? "day", weather, false),
    `@media(prefers-color-scheme:dark){${variables(skin, hour ?? "night", weather, true)}}`,
    ...Object.entries(paints).map(([name, colour]) => `.${name}{color:${colour}}`),
    "[class]{fill:currentColor}.star{fill-opacity:var(--night)}",
    "[class].line{fill:none;stroke:currentColor;stroke-linecap:round;stroke-linejoin:round}",
    frozen || weather === "snow" ? `[class].ground{fill:${mix("currentColor", 26, "var(--snow)")}}` : "",
  ].join("");
}

const stop = (offset: number, colour: string, opacity = 1): string =>
  `<stop offset="${offset}" style="stop-color:var(--${colour})" stop-opacity="${opacity}"/>`;
const downward = (id: string, stops: string): string =>
  `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>`;

export const GRADIENTS =
  downward("sky", stop(0, "zenith") + stop(0.4, "sky") + stop(0.64, "horizon")) +
  downward("water", stop(0, "water") + stop(0.45, "water", 0.75) + stop(1, "water", 0.3)) +
  downward("mist", stop(0, "horizon", 0) + stop(0.6, "horizon", 0.7) + stop(1, "horizon", 0)) +
  downward("beam", stop(0, "snow", 0.42) + stop(1, "snow", 0.03)) +
  `<radialGradient id="glow">${stop(0, "lamp", 0.6) + stop(0.4, "lamp", 0.22) + stop(1, "lamp", 0)}</radialGradient>` +
  `<radialGradient id="shade" cx=".73" cy=".5" r=".7">${stop(0.2, "land", 0) + stop(1, "land", 0.6)}</radialGradient>`;
