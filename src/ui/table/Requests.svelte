<script lang="ts">
  import { live } from "../live.svelte.ts";
  import Request from "./Request.svelte";
</script>

{#each live.table.requests as request (request.id)}<Request {request} />{/each}
