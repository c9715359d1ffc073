import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The built package is loaded by Node itself, as a user's would be.
    server: { deps: { external: [/\/dist\//] } },
  },
});
