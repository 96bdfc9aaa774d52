<!-- Marks a text of ours that is not in the English that it was written in. -->
<script lang="ts">
  import { languageFor } from "../../text/languages.ts";
  import { host } from "../host.ts";
  import { t } from "../words.ts";

  const { language = languageFor(host.language()) }: { language?: string } = $props();
</script>

{#if language !== "en"}<small><i>{t("translated")}</i></small>{/if}
