/** Tests the built site in the system's Chromium, one page at a time. */

import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test",
  outputDir: "../target/web-tests",
  globalSetup: "./test/serve.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, since a limit is only there to end a test that has already failed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    locale: "en-GB",
    timezoneId: "Europe/London",
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
});
