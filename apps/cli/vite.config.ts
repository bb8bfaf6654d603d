import { defineConfig } from "vite";

// Everything is bundled, so the package has no dependencies and starts at once.
export default defineConfig({
  build: {
    ssr: "src/main.ts",
    target: "node20",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    // The search's hot loop is faster when its arrays stay `const`.
    rolldownOptions: { output: { entryFileNames: "knights-tour.js", topLevelVar: false } },
  },
  ssr: { noExternal: true },
});
