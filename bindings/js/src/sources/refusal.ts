/** Says why a host would not compile the engine. */

import { SudokilnError } from "../error.js";

export function refusal(cause: unknown): SudokilnError {
  return new SudokilnError("unsupported", `${reasonFor(String(cause))} (${cause})`, { cause });
}

/** Hosts give no code for these causes, so their messages are searched. */
function reasonFor(words: string): string {
  if (typeof WebAssembly === "undefined") {
    return 'there is no WebAssembly here; if the host has its own, use init from "sudokiln/slim"';
  }
  if (/security.policy|CSP/i.test(words)) {
    return "the page's content security policy needs 'wasm-unsafe-eval' in script-src";
  }
  if (/disallowed|not allowed/i.test(words)) {
    return (
      "this host does not let the call compile WebAssembly; " +
      'pass "sudokiln/sudokiln.wasm" to init from "sudokiln/slim"'
    );
  }
  return "Sudokiln needs WebAssembly with SIMD, which cannot be compiled here";
}
