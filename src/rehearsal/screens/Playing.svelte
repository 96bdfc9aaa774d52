<!-- Starts a rehearsal, and shows its table beside the coach for as long as this screen is open. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { World } from "../../memory/world.ts";
  import type { ReadyCharacter } from "../../rules/setting/playset.ts";
  import { keepPace } from "../pace.ts";
  import { Rehearsal } from "../rehearsal.ts";
  import type { Script } from "../script.ts";
  import Coach from "./Coach.svelte";
  import type { Venue } from "./page.ts";
  import Table from "./Table.svelte";

  interface Props {
    script: Script;
    venue: Venue;
    character: ReadyCharacter;
    onfailure: (error: unknown) => void;
    onagain: () => void;
    onleave: () => void;
  }
  const { script, venue, character, onfailure, onagain, onleave }: Props = $props();
  let rehearsal = $state.raw<Rehearsal>();

  async function start(): Promise<() => void> {
    const started = (rehearsal = await Rehearsal.start(new World(venue), script, character));
    const stop = keepPace(started, onfailure);
    return () => {
      stop();
      started.close();
    };
  }

  onMount(() => {
    const started = start().catch((error: unknown) => {
      onfailure(error);
      onagain();
    });
    return () => void started.then((stop) => stop?.());
  });
</script>

{#if rehearsal}
  <Coach {rehearsal} {onagain} {onleave} />
  <Table client={rehearsal.player} />
{/if}
