/** Turns the compiled engine and the TypeScript into dist/ and a tarball: build.js ENGINE.wasm FOLDER */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";
import { nameTypes } from "./names.js";

const [engine = "", destination = ""] = process.argv
  .slice(2)
  .map((argument) => path.resolve(argument));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const CACHE = "node_modules/.cache/sudokiln";
const OPTIMISED = `${CACHE}/engine.wasm`;
const NAMES = "src/names.ts";
/** What Rust's target uses by default, and SIMD. */
const FEATURES =
  "simd bulk-memory sign-ext nontrapping-float-to-int mutable-globals multivalue reference-types";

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

function optimise() {
  const flags = FEATURES.split(" ").map((feature) => `--enable-${feature}`);
  flags.push("-Oz", "--strip-debug", "--strip-producers");
  run("node_modules/.bin/wasm-opt", engine, ...flags, "-o", OPTIMISED);
}

/** @param {Buffer<ArrayBuffer>} module */
async function writeNames(module) {
  const source = encodeURIComponent(await bundle("src/instance.ts", "es"));
  const { instantiate } = await import(`data:text/javascript,${source}`);
  fs.writeFileSync(NAMES, nameTypes(instantiate(new WebAssembly.Module(module))));
}

/** The declarations keep the comments; the code that pages download does without. */
function compile() {
  for (const project of ["tsconfig.json", "tsconfig.cjs.json"]) {
    const tsc = ["--project", project];
    run("node_modules/.bin/tsc", ...tsc, "--declaration", "--emitDeclarationOnly");
    run("node_modules/.bin/tsc", ...tsc, "--removeComments", "--noCheck");
  }
  fs.writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
}

/** @param {Buffer} module */
async function embed(module) {
  const packed = execFileSync("python3", ["tools/compress.py"], { input: module });
  const thread = await bundle("src/thread.ts", "iife");
  const binary = { engine: packed.toString("base64"), size: module.length, thread };
  fs.writeFileSync("dist/binary.js", `export default ${JSON.stringify(binary)}\n`);
  fs.copyFileSync("tools/binary.cjs", "dist/cjs/binary.js");
}

async function pack() {
  const module = fs.readFileSync(OPTIMISED);
  fs.rmSync("dist", { recursive: true, force: true });
  await writeNames(module);
  compile();
  await embed(module);
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) fs.copyFileSync(`../../${name}`, name);
  run("npm", "pack", "--silent", "--pack-destination", destination);
}

/** @param {string} folder */
function filesIn(folder) {
  return fs.readdirSync(folder).map((name) => `${folder}/${name}`);
}

const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const tarball = `${destination}/sudokiln-${version}.tgz`;
const settings = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.cjs.json"];
const sources = [...filesIn("src"), ...filesIn("tools"), "README.md", ...settings];

fs.mkdirSync(CACHE, { recursive: true });
await unlessDone(optimise, [engine, "tools/build.js", "package-lock.json"], [OPTIMISED]);
const inputs = [OPTIMISED, ...sources.filter((file) => file !== NAMES)];
await unlessDone(pack, inputs, [tarball, "dist", NAMES]);

const scripts = filesIn("dist").filter((file) => file.endsWith(".js"));
const download = gzipSync(Buffer.concat(scripts.map((file) => fs.readFileSync(file))));
const [whole, page] = [fs.statSync(tarball).size, download.length].map((n) => Math.ceil(n / 1000));
console.log(`The tarball has ${whole} KB; a page downloads ${page} KB gzipped.`);
