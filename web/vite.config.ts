/** Builds the player into dist/web, with relative addresses so that it works from any sub-path. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { otherLicences } from "./tools/licences.ts";
import { LICENCES, OFFLINE, release } from "./tools/release.ts";

const FONT_LICENCE = new URL("node_modules/@fontsource-variable/figtree/LICENSE", import.meta.url);

const ELEMENT = fileURLToPath(new URL("src/embed/element.ts", import.meta.url));

const extraFiles: Plugin = {
  name: "extra-files",
  apply: "build",
  async generateBundle() {
    this.emitFile({
      type: "asset",
      fileName: "font-licence.txt",
      source: readFileSync(FONT_LICENCE),
    });
    const { code } = await transformWithOxc(readFileSync(ELEMENT, "utf8"), ELEMENT);
    // It is wrapped in a function, or its names would become globals of the embedding page.
    const source = `(() => {\n"use strict";\n${code.replace("export {};", "")}})();\n`;
    this.emitFile({ type: "asset", fileName: "embed.js", source });
  },
};

export default defineConfig({
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    license: { fileName: LICENCES },
  },
  plugins: [
    extraFiles,
    // The engine starts its workers from a Blob.
    release({ policy: ["worker-src 'self' blob:"], licences: () => otherLicences("sudokiln-js") }),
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
      workbox: OFFLINE,
    }),
  ],
});
