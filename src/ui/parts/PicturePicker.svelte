<!-- The picker brings the drawings and their editors with it, so it loads when it is first opened. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { lazy } from "../../client/lazy.ts";
  import type Picker from "../pictures/Picker.svelte";

  const props: ComponentProps<typeof Picker> = $props();
</script>

{#await lazy(import("../pictures/Picker.svelte")) then { default: Loaded }}<Loaded {...props} />{/await}
