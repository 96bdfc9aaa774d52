<!-- Heads a part whose look says what it is, for those who move about by headings. It is not seen. -->
<script lang="ts">
  const { text, level = 2 }: { text: string; level?: number } = $props();
</script>

<span class="ot-spoken" role="heading" aria-level={level}>{text}</span>
