/** @type {import("@sveltejs/vite-plugin-svelte").SvelteConfig} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // The prefix keeps these classes apart from those of Svelte modules in the same world.
    cssHash: ({ hash, css }) => `o${hash(css).slice(-5)}`,
  },
};
