import { defineConfig } from "vite";

// Everything is bundled, so the package has no dependencies and starts at once.
export default defineConfig({
  build: {
    ssr: "src/main.ts",
    target: "node20",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: { output: { entryFileNames: "knights-tour.js" } },
  },
  ssr: { noExternal: true },
});
