import shared from "@knights-tour/testing/vitest";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { mergeConfig } from "vitest/config";

export default mergeConfig(shared, { plugins: [svelte()] });
