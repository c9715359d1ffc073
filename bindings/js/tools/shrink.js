/** Makes the compiled modules smaller without changing what they do. */

import binaryen from "binaryen";

/** What Rust's target uses by default, and SIMD. */
const FEATURES = [
  binaryen.Features.SIMD128,
  binaryen.Features.BulkMemory,
  binaryen.Features.BulkMemoryOpt,
  binaryen.Features.SignExt,
  binaryen.Features.NontrappingFPToInt,
  binaryen.Features.MutableGlobals,
  binaryen.Features.Multivalue,
  binaryen.Features.ReferenceTypes,
  binaryen.Features.CallIndirectOverlong,
].reduce((all, feature) => all | feature);

// A panic in WebAssembly is a trap, and its message goes nowhere. Stable Rust cannot leave out the
// code that would word it, so it is found here by its mangled names. A name that no longer matches
// costs only bytes.
const PANICS =
  /(4core|3std)9panicking|(unwrap|expect|assert)_failed|(index|error|mismatch)_fail|raw_vec(12handle_error|17capacity_overflow)/;
/** No message but a panic's is written with `{:?}`. */
const DEBUG = /core\.\.fmt\.\.Debug|5Debug3fmt/;

/** @param {Buffer} bytes */
function read(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  return module;
}

/**
 * Zeroes each panic's place in the source, which is four words: the address and length of a file's
 * name, a line and a column. Those names would also tell the folders of the machine that built it.
 * @param {Buffer} original
 */
function withoutLocations(original) {
  const module = read(original);
  // @ts-expect-error: the declarations lack this method.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const [constants, bytes] = [Buffer.from(data), Buffer.from(original)];
  module.dispose();
  const erased = bytes.subarray(bytes.indexOf(constants));
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUInt32LE(at) - Number(offset);
    const end = start + constants.readUInt32LE(at + 4);
    if (start >= 0 && /^[ -~]+\.rs\0$/.test(constants.toString("latin1", start, end + 1))) {
      erased.fill(0, start, end).fill(0, at, at + 16);
    }
  }
  return bytes;
}

/** @param {binaryen.Module} module */
function removePanicMessages(module) {
  // @ts-expect-error: the declarations lack this class.
  const { setBody } = binaryen.Function;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(func);
    if (DEBUG.test(name)) setBody(func, module.i32.const(0));
    else if (PANICS.test(name)) setBody(func, module.unreachable());
  }
}

/** @param {Buffer} bytes @param {string[]} unused the exports to leave out */
export function shrink(bytes, ...unused) {
  const module = read(withoutLocations(bytes));
  for (const name of unused) module.removeExport(name);
  removePanicMessages(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  // Small functions, with like beside like, pack 2% better than large ones in order of use.
  binaryen.setOneCallerInlineMaxSize(30);
  module.optimize();
  module.runPasses([
    "reorder-functions-by-name",
    "strip-debug",
    "strip-producers",
    "strip-target-features",
  ]);
  if (!module.validate()) throw new Error("shrinking broke the module");
  const result = Buffer.from(module.emitBinary());
  module.dispose();
  return result;
}
