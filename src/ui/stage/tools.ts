// The stage is playable without these, so they load together when the first of them is shown.
export { default as Contents } from "../story/Contents.svelte";
export { default as Elements } from "../world/Elements.svelte";
export { default as Establish } from "../world/Establish.svelte";
export { default as Circle } from "./Circle.svelte";
export { default as NarratorHelp } from "./NarratorHelp.svelte";
export { default as StartSession } from "./StartSession.svelte";
