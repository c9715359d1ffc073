/** The tarball, installed in an empty folder outside the checkout. */

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createServer as createFileServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "playwright-core";
import { Game, generate } from "sudokiln";
import { build, createServer as createDevServer } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

/** For the tarball, and for all that a page downloads. */
const MOST_BYTES = 250_000;
const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const tarball = path.resolve(`../../dist/sudokiln-${version}.tgz`);
const folder = fs.mkdtempSync(path.join(tmpdir(), "sudokiln-consumer-"));
const record = generate({ seed: "consumer" });
const expected = {
  direct: record,
  fromWorker: record,
  done: 3,
  aborted: "aborted",
  unique: true,
  hint: new Game(record).hint({ lang: "zh" }).text,
};

function run(command: string, ...words: string[]): string {
  return execFileSync(command, words, { cwd: folder, encoding: "utf8", timeout: 100_000 });
}

beforeAll(() => {
  fs.cpSync("test/consumer", folder, { recursive: true });
  fs.writeFileSync(`${folder}/package.json`, '{ "private": true, "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

// Each process must also end by itself, although it has started workers.
test.each([["main.js"], ["main.cjs"], ["--no-experimental-require-module", "main.cjs"]])(
  "node %s",
  (...words) => {
    expect(JSON.parse(run(process.execPath, ...words))).toEqual(expected);
  },
);

test.each([
  ["typed.ts", "nodenext", "nodenext"],
  ["typed.cts", "node16", "node16"],
  ["typed.ts", "esnext", "bundler"],
])("tsc --strict accepts %s as %s with %s resolution", (file, module, resolution) => {
  fs.copyFileSync("test/consumer/typed.ts", `${folder}/${file}`);
  const flags = [
    "--strict",
    "--noEmit",
    "--target",
    "es2020",
    "--module",
    module,
    "--moduleResolution",
    resolution,
  ];
  expect(run(path.resolve("node_modules/.bin/tsc"), ...flags, file)).toBe("");
});

test("the tarball holds the licences and a guide, and has not grown", () => {
  const files = fs.readdirSync(`${folder}/node_modules/sudokiln`);
  expect(files.sort()).toEqual([
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "dist",
    "package.json",
  ]);
  expect(fs.statSync(tarball).size).toBeLessThanOrEqual(MOST_BYTES);
});

describe("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? chromium.executablePath(),
    });
  });
  afterAll(() => browser?.close());

  /** What the page at `url` logs. Anything else that it reports is a failure. */
  async function outcomeAt(url: string): Promise<unknown> {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    return new Promise((resolve, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        if (message.type() === "log") resolve(JSON.parse(message.text()));
        else if (message.type() !== "debug") reject(new Error(message.text()));
      });
      page.goto(url).catch(reject);
    });
  }

  /** Opens a page of the consumer's folder on a bare file server, and checks its download too. */
  async function expectToRun(page: string, headers = {}): Promise<void> {
    let gzipped = 0;
    const server = createFileServer((request, response) => {
      const file = path.join(folder, new URL(String(request.url), "http://localhost").pathname);
      if (!fs.existsSync(file)) return response.writeHead(404).end();
      const body = gzipSync(fs.readFileSync(file));
      gzipped += body.length;
      const type = file.endsWith(".html") ? "text/html" : "text/javascript";
      return response
        .writeHead(200, { "content-type": type, "content-encoding": "gzip", ...headers })
        .end(body);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;
    expect(await outcomeAt(`http://127.0.0.1:${port}/${page}`)).toEqual(expected);
    console.log(`${page} downloads ${(gzipped / 1000).toFixed(1)} KB gzipped`);
    expect(gzipped).toBeLessThanOrEqual(MOST_BYTES);
  }

  test("from a plain script", () => expectToRun("plain.html"));

  test("built by Vite, under the documented content security policy", async () => {
    await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
    await expectToRun("dist/index.html", {
      "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
    });
  });

  test("from Vite's development server", async () => {
    const server = await createDevServer({
      root: folder,
      configFile: false,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
      optimizeDeps: { entries: "index.html" },
    });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await outcomeAt(String(server.resolvedUrls?.local[0]))).toEqual(expected);
  });
});
