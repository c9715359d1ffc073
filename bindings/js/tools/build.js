/** Turns the compiled modules and the TypeScript into dist/ and a tarball: build.js MODULES FOLDER */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";
import { nameTypes } from "./names.js";

const [modules = "", destination = ""] = process.argv
  .slice(2)
  .map((argument) => path.resolve(argument));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const CACHE = "node_modules/.cache/sudokiln";
const ENGINE = `${modules}/sudokiln_js.wasm`;
const PACKER = `${modules}/sudokiln_packer.wasm`;
const SHRUNKEN = `${CACHE}/engine.wasm`;
const UNPACKER = `${CACHE}/unpacker.wasm`;
const PACKED = `${CACHE}/engine.packed`;
const NAMES = "src/names.ts";
const ENTRIES = ["index", "grid", "worker"];

/** @param {string} command @param {string[]} words */
function run(command, ...words) {
  execFileSync(command, words, { stdio: ["ignore", "inherit", "inherit"] });
}

/**
 * Runs `step` unless its inputs are as they were last time and its outputs are still there.
 * @param {() => unknown} step @param {string[]} inputs @param {string[]} outputs
 */
async function unlessDone(step, inputs, outputs) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(file).update(fs.readFileSync(file));
  const [stamp, digest] = [`${CACHE}/${step.name}.stamp`, hash.digest("hex")];
  const areThere = [stamp, ...outputs].every(fs.existsSync);
  if (areThere && fs.readFileSync(stamp, "utf8") === digest) return;
  fs.rmSync(stamp, { force: true });
  await step();
  fs.writeFileSync(stamp, digest);
}

/** @param {string} input @param {"iife" | "es"} format */
async function bundle(input, format) {
  const { output } = await (await rolldown({ input })).generate({ format, minify: true });
  return output[0].code;
}

/** Runs one of the package's own modules before the package exists. @param {string} file */
async function load(file) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(file, "es"))}`);
}

async function packEngine() {
  const [{ shrink }, { runPacker }] = [await import("./shrink.js"), await load("src/packer.ts")];
  const [engine, packer] = [shrink(fs.readFileSync(ENGINE)), fs.readFileSync(PACKER)];
  const [packed, unpacker] = [runPacker(packer, "pack", engine), shrink(packer, "pack")];
  if (!engine.equals(runPacker(unpacker, "unpack", packed))) {
    throw new Error("the engine does not unpack to what was packed");
  }
  fs.writeFileSync(SHRUNKEN, engine);
  fs.writeFileSync(UNPACKER, unpacker);
  fs.writeFileSync(PACKED, packed);
}

async function writeNames() {
  const { instantiate } = await load("src/instance.ts");
  const module = new WebAssembly.Module(fs.readFileSync(SHRUNKEN));
  fs.writeFileSync(NAMES, nameTypes(instantiate(module)));
}

async function writeScripts() {
  const input = ENTRIES.map((name) => `src/${name}.ts`);
  const scripts = await rolldown({
    input,
    external: "./binary.js",
    makeAbsoluteExternalsRelative: false,
  });
  await scripts.write({ dir: "dist", minify: true, chunkFileNames: "shared.js" });
  // Each with the same short names as its ES module, so that the tarball holds it almost for free.
  for (const input of filesIn("dist")) {
    const script = await rolldown({
      input,
      external: /^\.\//,
      makeAbsoluteExternalsRelative: false,
    });
    await script.write({
      dir: "dist/cjs",
      format: "cjs",
      minify: { mangle: false, compress: false },
    });
  }
  fs.writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
}

/** Those of the entries, and of the modules that they name in turn. */
function writeDeclarations() {
  const all = `${CACHE}/types`;
  run("node_modules/.bin/tsc", "--declaration", "--emitDeclarationOnly", "--outDir", all);
  const names = new Set(ENTRIES);
  for (const name of names) {
    const text = fs.readFileSync(`${all}/${name}.d.ts`, "utf8");
    for (const [, other = ""] of text.matchAll(/"\.\/([\w-]+)\.js"/g)) names.add(other);
    for (const folder of ["dist", "dist/cjs"]) fs.writeFileSync(`${folder}/${name}.d.ts`, text);
  }
}

async function embed() {
  const [engine, unpacker] = [fs.readFileSync(PACKED, "base64"), fs.readFileSync(UNPACKER, "hex")];
  const binary = { engine, unpacker, thread: await bundle("src/thread.ts", "iife") };
  fs.writeFileSync("dist/binary.js", `export default ${JSON.stringify(binary)}\n`);
  fs.copyFileSync("tools/binary.cjs", "dist/cjs/binary.js");
}

async function makeTarball() {
  fs.rmSync("dist", { recursive: true, force: true });
  await writeNames();
  await writeScripts();
  writeDeclarations();
  await embed();
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) fs.copyFileSync(`../../${name}`, name);
  run("npm", "pack", "--silent", "--pack-destination", destination);
}

/** @param {string} folder */
function filesIn(folder) {
  return fs.readdirSync(folder).map((name) => `${folder}/${name}`);
}

const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const tarball = `${destination}/sudokiln-${version}.tgz`;
const settings = ["package.json", "package-lock.json", "tsconfig.json"];
const sources = [...filesIn("src"), ...filesIn("tools"), "README.md", ...settings];

fs.mkdirSync(CACHE, { recursive: true });
const packing = ["tools/build.js", "tools/shrink.js", "src/packer.ts", "package-lock.json"];
await unlessDone(packEngine, [ENGINE, PACKER, ...packing], [SHRUNKEN, UNPACKER, PACKED]);
const inputs = [PACKED, UNPACKER, ...sources.filter((file) => file !== NAMES)];
await unlessDone(makeTarball, inputs, [tarball, "dist", NAMES]);

const scripts = filesIn("dist").filter((file) => file.endsWith(".js"));
const download = gzipSync(Buffer.concat(scripts.map((file) => fs.readFileSync(file))));
const [whole, page] = [fs.statSync(tarball).size, download.length].map((n) => Math.ceil(n / 1000));
console.log(`The tarball has ${whole} KB; a page downloads ${page} KB gzipped.`);
