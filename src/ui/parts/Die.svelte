<script lang="ts">
  import { t } from "../words.ts";

  const { face, mark }: { face: number; mark?: "odd" | "cancelled" | undefined } = $props();
</script>

<span class="ot-die" data-face={face} data-mark={mark} role="img" aria-label={t(`dice.${mark ?? "plain"}`, { face })}
></span>
