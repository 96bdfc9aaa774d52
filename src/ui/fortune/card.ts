export { default } from "./QuestionCard.svelte";
