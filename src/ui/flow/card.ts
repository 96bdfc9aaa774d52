export { default } from "./FlowCard.svelte";
