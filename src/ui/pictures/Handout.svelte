<script lang="ts">
  import { getUi } from "../context.ts";

  const { pictures, t } = getUi();
  const { picture }: { picture: string } = $props();
  const src = $derived(pictures().chosen({ picture }));
  let isLarge = $state(false);
</script>

{#if src}
  <button
    type="button"
    class="ot-handout"
    aria-label={t("album.enlarge")}
    aria-pressed={isLarge}
    onclick={() => (isLarge = !isLarge)}
  >
    <img {src} alt="" draggable="false" referrerpolicy="no-referrer" />
  </button>
{:else}<small class="ot-remark">{t("album.removed")}</small>{/if}
