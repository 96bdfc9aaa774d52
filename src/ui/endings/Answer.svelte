<!-- Asks for a thread's answer as it is resolved. -->
<script lang="ts">
  import { getUi } from "../context.ts";
  import Field from "../parts/Field.svelte";

  const { send, t } = getUi();
  const { thread }: { thread: string } = $props();
</script>

<Field
  name="{thread}.answer"
  label={t("thread.answer")}
  long
  onsubmit={(answer: string) => send({ type: "resolveThread", thread, answer })}
/>
