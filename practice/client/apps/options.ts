import { type Data, isData } from "../../shared/objects.ts";
import type { Position } from "./placement.ts";

type Handler = (...args: never[]) => unknown;

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: "div";
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    resizable?: boolean;
    contentTag?: "section";
    contentClasses?: string[];
  };
  actions: Record<string, (event: Event, target: HTMLElement) => ReturnType<Handler>>;
  form: { handler?: (event: Event, form: HTMLElement, data: { object: Data }) => unknown; submitOnChange?: boolean };
  position: Position;
}

/** A class and its ancestors, nearest first. */
export function lineage(Class: { name: string }): { name: string }[] {
  return Class.name === "" && !("prototype" in Class)
    ? []
    : [Class, ...lineage(Object.getPrototypeOf(Class) as typeof Class)];
}

function combine(options: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const current = options[key];
    if (Array.isArray(value)) options[key] = [current ?? [], value].flat();
    else options[key] = isData(value) ? combine(isData(current) ? current : {}, value) : value;
  }
  return options;
}

/** DEFAULT_OPTIONS merge down the class chain, and arrays concatenate (types: client/applications/api/application). */
export function gatherOptions(Class: { name: string }, given: Data): Options {
  const layers = lineage(Class).map(
    (ancestor): unknown => Object.getOwnPropertyDescriptor(ancestor, "DEFAULT_OPTIONS")?.value,
  );
  return [...layers.reverse(), given].filter(isData).reduce(combine, {}) as Options;
}
