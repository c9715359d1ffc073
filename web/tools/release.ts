/** What the builds of the player and the maker have in common. */

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { VitePWAOptions } from "vite-plugin-pwa";

export const LICENCES = "licences.txt";

/** The page can reach no other site, and its engine is WebAssembly. */
const POLICY = ["default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", "base-uri 'none'"];

/**
 * Adds the security policy and the licences. The development server's styles would break the
 * policy.
 */
export function release(page: { policy: string[]; licences(): string }): Plugin {
  const policy = [...POLICY, ...page.policy].join("; ");
  return {
    name: "release",
    apply: "build",
    transformIndexHtml: (_, { bundle = {} }) => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
      // The engine then loads beside the script, not after it.
      ...Object.keys(bundle)
        .filter((name) => name.endsWith(".wasm"))
        .map((name) => ({
          tag: "link",
          attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${name}` },
        })),
    ],
    writeBundle({ dir = "" }) {
      appendFileSync(join(dir, LICENCES), `\n${page.licences()}\n`);
    },
  };
}

export const OFFLINE: VitePWAOptions["workbox"] = {
  globPatterns: ["**/*.{html,js,css,wasm,woff2}"],
  // The engines are over the default of 2 MiB, and offline work needs them.
  maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
  // A worker answers for its own files alone. Other pages may share its folder.
  navigateFallback: null,
  ignoreURLParametersMatching: [/./],
  // The player's worker would take the maker's cache, whose address lies under its own, for an old
  // one.
  cleanupOutdatedCaches: false,
  inlineWorkboxRuntime: true,
  // An open page has loaded all that changes between versions, so a new one can take over at once.
  skipWaiting: true,
  clientsClaim: true,
};
