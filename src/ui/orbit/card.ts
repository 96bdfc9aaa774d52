export { default } from "./ConflictCard.svelte";
