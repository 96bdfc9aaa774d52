<script lang="ts">
  import { makeClickable } from "../clickable.ts";
  import { getUi } from "../context.ts";
  import { followMention } from "../mentions.ts";

  const { host } = getUi();
  const { id, text }: { id: string; text: string } = $props();
</script>

<!-- A real button could not break across lines. -->
<span
  class="ot-mention"
  translate="no"
  role="button"
  tabindex="0"
  {@attach (link: HTMLElement) => makeClickable(link, () => followMention(host, id))}
>
  {text}
</span>
