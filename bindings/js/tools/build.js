/** Turns the compiled engine and the TypeScript into dist/ and a tarball: build.js ENGINE.wasm FOLDER */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";
import { nameTypes } from "./names.js";

const [engine, destination] = process.argv.slice(2).map((argument) => path.resolve(argument));
if (engine === undefined || destination === undefined) throw new Error("run scripts/build js");
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const CACHE = "node_modules/.cache/sudokiln";
const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"];
const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "mutable-globals",
  "multivalue",
  "reference-types",
];

/** @param {string} command @param {string[]} words */
function run(command, ...words) {
  execFileSync(command, words, { stdio: ["ignore", "inherit", "inherit"] });
}

/** Runs `step` unless its inputs are as they were last time and its output is still there.
 * @param {string} name @param {string[]} inputs @param {string[]} outputs @param {() => unknown} step */
async function unlessDone(name, inputs, outputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(file).update(fs.readFileSync(file));
  const [stamp, digest] = [`${CACHE}/${name}.stamp`, hash.digest("hex")];
  if ([stamp, ...outputs].every(fs.existsSync) && fs.readFileSync(stamp, "utf8") === digest) return;
  fs.rmSync(stamp, { force: true });
  await step();
  fs.writeFileSync(stamp, digest);
}

/** @param {string} input @param {"iife" | "es"} format */
async function bundle(input, format) {
  const { output } = await (await rolldown({ input })).generate({ format, minify: true });
  return output[0].code;
}

/** @param {string} folder */
function filesIn(folder) {
  return fs.readdirSync(folder).map((name) => `${folder}/${name}`);
}

/** @param {Buffer<ArrayBuffer>} module */
async function compile(module) {
  const { instantiate } = await import(
    `data:text/javascript,${encodeURIComponent(await bundle("src/instance.ts", "es"))}`
  );
  fs.writeFileSync("src/names.ts", nameTypes(instantiate(new WebAssembly.Module(module))));
  fs.rmSync("dist", { recursive: true, force: true });
  // The declarations keep the comments; the code that users download does without.
  run("node_modules/.bin/tsc", "--emitDeclarationOnly");
  run("node_modules/.bin/tsc", "--removeComments", "--declaration", "false");
  run(
    "node_modules/.bin/tsc",
    "--removeComments",
    "--declaration",
    "false",
    "--module",
    "commonjs",
    "--moduleResolution",
    "bundler",
    "--outDir",
    "dist/cjs",
  );
  const binary = {
    engine: module.toString("base64"),
    thread: await bundle("src/thread.ts", "iife"),
  };
  fs.writeFileSync("dist/binary.js", `export default ${JSON.stringify(binary)}\n`);
  fs.copyFileSync("tools/binary.cjs", "dist/cjs/binary.js");
  fs.writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
}

const { version } = createRequire(import.meta.url)("../package.json");
const tarball = `${destination}/sudokiln-${version}.tgz`;
const optimised = `${CACHE}/engine.wasm`;
fs.mkdirSync(CACHE, { recursive: true });

await unlessDone("engine", [engine, "tools/build.js"], [optimised], () => {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  run(
    "node_modules/.bin/wasm-opt",
    engine,
    "-O1",
    "--strip-debug",
    "--strip-producers",
    ...features,
    "-o",
    optimised,
  );
});
const sources = [...filesIn("src"), ...filesIn("tools"), "package.json", "tsconfig.json"].filter(
  (file) => file !== "src/names.ts",
);
await unlessDone(
  "package",
  [optimised, ...sources],
  [tarball, "dist", "src/names.ts"],
  async () => {
    await compile(fs.readFileSync(optimised));
    for (const name of LICENCES) fs.copyFileSync(`../../${name}`, name);
    run("npm", "pack", "--silent", "--pack-destination", destination);
  },
);

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
console.log(
  `${tarball}: ${kilobytes(fs.statSync(tarball).size)}; module ${kilobytes(gzipSync(fs.readFileSync("dist/binary.js")).length)} gzipped`,
);
