/** The engine that `init` loads: from the package's `.wasm` file, or from wherever the caller says. */

import location from "#location";
import { check, invalid, isObject } from "../check.js";
import { SudokilnError } from "../error.js";
import { type Instance, instantiate, wiring } from "../instance.js";
import type { EngineSource, Instantiate } from "../slim/source.js";
import { refusal } from "./refusal.js";

interface Engine {
  start(): Instance;
  module?: WebAssembly.Module;
}

/** The first bytes of every WebAssembly module. */
const MAGIC = [0x00, 0x61, 0x73, 0x6d];

let engine: Engine | undefined;
let loading: Promise<void> | undefined;

export function start(): Instance {
  if (engine !== undefined) return engine.start();
  throw invalid('the engine is not loaded yet; with "sudokiln/slim", await init() first');
}

export async function compiled(): Promise<WebAssembly.Module> {
  await init();
  if (engine?.module !== undefined) return engine.module;
  throw new SudokilnError("unsupported", "workers cannot share an engine that a function started");
}

export function init(source?: EngineSource | PromiseLike<EngineSource>): Promise<void> {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(given: EngineSource | PromiseLike<EngineSource> | undefined): Promise<void> {
  try {
    // Nothing is awaited for a compiled module, so that calls may follow `init` at once.
    if (kindOf(given) === "WebAssembly.Module") engine = fromModule(given as WebAssembly.Module);
    else engine = await engineFrom((await given) ?? location());
  } catch (cause) {
    if (cause instanceof SudokilnError) throw cause;
    throw new SudokilnError("unreadable", `the engine cannot be loaded: ${cause}`, { cause });
  }
}

async function engineFrom(source: EngineSource): Promise<Engine> {
  if (typeof source === "function") return fromHost(source as Instantiate);
  if (kindOf(source) === "WebAssembly.Module") return fromModule(source);
  const isAddress = typeof source === "string" || kindOf(source) === "URL";
  const file = isAddress ? await open(source as string | URL) : source;
  if (isObject(file) && typeof file.arrayBuffer === "function") {
    return fromModule(await compileResponse(file as unknown as Response));
  }
  check("the engine's source", file, [
    "a URL, a path, a response, bytes, a compiled module or a function",
    (value) => ArrayBuffer.isView(value) || kindOf(value) === "ArrayBuffer",
  ]);
  return fromModule(await compile(file as BufferSource, "the bytes given"));
}

/** Unlike `instanceof`, this knows values from another realm, such as a test runner's. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

async function open(address: string | URL): Promise<Response | Uint8Array> {
  // An import would make bundlers for the browser try to resolve Node's modules.
  const builtIn = globalThis.process?.getBuiltinModule;
  const text = String(address);
  // A scheme of one letter is a drive on Windows.
  if (builtIn === undefined || /^(?!file:)[a-z][a-z\d+.-]+:/i.test(text)) return fetch(address);
  const path = text.startsWith("file:") ? builtIn("node:url").fileURLToPath(text) : text;
  return builtIn("node:fs").promises.readFile(path);
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  const name = response.url || "the response";
  if (response.ok === false) throw new Error(`${name} has the status ${response.status}`);
  return compile(await response.arrayBuffer(), name);
}

async function compile(bytes: BufferSource, name: string): Promise<WebAssembly.Module> {
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  // Other bytes are most likely the page that a server sends in place of a missing file.
  if (MAGIC.some((byte, at) => view[at] !== byte)) throw new Error(`no WebAssembly is in ${name}`);
  try {
    return await WebAssembly.compile(view);
  } catch (cause) {
    if (/past end|out of bounds|fell off|unexpected end/i.test(String(cause))) {
      throw new Error(`the module in ${name} is cut short`);
    }
    throw refusal(cause);
  }
}

function fromModule(module: WebAssembly.Module): Engine {
  checkExports(WebAssembly.Module.exports(module).map(({ name }) => name));
  return { module, start: () => instantiate(module) };
}

async function fromHost(instantiateWith: Instantiate): Promise<Engine> {
  const { imports, attach } = wiring();
  const result = await instantiateWith(imports);
  const running = "instance" in result ? result.instance : result;
  checkExports(Object.keys(running.exports));
  const instance = attach(running);
  return { start: () => instance };
}

function checkExports(names: string[]): void {
  if (!["memory", "reserve", "run"].every((name) => names.includes(name))) {
    throw new Error("the module is not this package's sudokiln.wasm");
  }
}
