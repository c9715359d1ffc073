/** Builds the site into dist/web, with relative addresses so that it works from any sub-path. */

import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The page can reach no other site. The engine is WebAssembly, and starts workers from a Blob. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "base-uri 'none'",
].join("; ");

const FONT_LICENCE = new URL("node_modules/@fontsource-variable/figtree/LICENSE", import.meta.url);

/** Only in a build, since the development server injects styles that the policy forbids. */
const release: Plugin = {
  name: "release",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
  generateBundle() {
    this.emitFile({
      type: "asset",
      fileName: "font-licence.txt",
      source: readFileSync(FONT_LICENCE),
    });
  },
};

export default defineConfig({
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    // The engine is in the one script, which the first screen needs whole.
    chunkSizeWarningLimit: 800,
  },
  plugins: [
    release,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Sudokiln",
        short_name: "Sudokiln",
        description: "Sudoku with hints that teach",
        theme_color: "#f6f4ef",
        background_color: "#f6f4ef",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2}"],
        inlineWorkboxRuntime: true,
        // An open page loads nothing more, so a new version can take over at once.
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
