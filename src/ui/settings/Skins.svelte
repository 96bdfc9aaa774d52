<script lang="ts">
  import { drawPlace } from "../../art/places/index.ts";
  import { SKINS } from "../../art/skins.ts";
  import { SKIN_IDS } from "../../rules/story/state.ts";
  import { getUi } from "../context.ts";
  import { pressable } from "../parts/button.ts";

  const { host, live, send, t } = getUi();
</script>

<h2>{t("skin.title")}</h2>
<div class="ot-skins" role="radiogroup" aria-label={t("skin.title")}>
  {#each SKIN_IDS as skin (skin)}
    {const chosen = $derived(skin === live.table.skin)}
    <!-- While a change of skin is on its way, a click on the present skin changes it back. -->
    {const settled = $derived(chosen && !live.view.pending)}
    <button
      type="button"
      role="radio"
      aria-checked={chosen}
      data-ot-skin={skin}
      {...pressable(
        host,
        () => settled || send({ type: "setSkin", skin }),
        live.reasonAgainst({ type: "setSkin", skin }),
      )}
    >
      <img class="ot-cover" src={drawPlace({ name: skin }, skin, SKINS[skin].landscape)} alt="" />
      <b>{t(`skin.${skin}`)}</b>
    </button>
  {/each}
</div>
