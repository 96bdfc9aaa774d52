<script lang="ts">
  const SHAPES = {
    story: "M12 6.5C10 4.8 6.5 4.5 3 5v13.5c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5V5c-3.5-.5-7-.2-9 1.5V20",
    world: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    me: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0",
    chat: "M6 4.5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3",
    prepare: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4M13 20.5h7",
    search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5l5 5",
    scene: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    close: "M6 6l12 12M18 6L6 18",
  };
  const { name }: { name: keyof typeof SHAPES } = $props();
</script>

<svg class="ot-phone-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={SHAPES[name]} /></svg>
