import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // As in tsconfig.json. The page's build fills generated/.
  resolve: {
    alias: { "@generated": folder("generated"), "@proto": folder("generated/catfish/v1") },
  },
  test: {
    include: ["src/**/*.test.ts"],
    // One process loads the schemas once. Each test makes a page of its own.
    isolate: false,
    fileParallelism: false,
    unstubGlobals: true,
    // The tests' clock is simulated, so only a busy machine could make one late.
    testTimeout: 60_000,
  },
});
