<!-- Shows the open card, if there is one. The cards' code is fetched ahead, so that even a dropped connection has it. -->
<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import { reporting } from "../../report.ts";
  import type Card from "../cards/Card.svelte";

  /** The code is fetched once the stage has been open for this many milliseconds, unless a card needs it sooner. */
  const SETTLED = 1000;
  const { id }: { id: string | undefined } = $props();
  let Shown = $state.raw<typeof Card>();

  function load(): void {
    lazy(import("../cards/Card.svelte"))
      .then((code) => (Shown = code.default))
      .catch(reporting("Live cards cannot be shown"));
  }

  $effect(() => {
    if (Shown) return undefined;
    if (id) return load();
    const timer = setTimeout(load, SETTLED);
    return () => clearTimeout(timer);
  });
</script>

{#if Shown && id}{#key id}<Shown {id} />{/key}{/if}
