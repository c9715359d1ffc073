/** Starts the player. */

import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";

import { render } from "preact";
import { App } from "./App";
import { boot } from "./play/boot";
import { messageFor } from "./play/failure";
import { listenToKeyboard } from "./play/keyboard";
import { MessageText } from "./ui/MessageText";

const root = document.getElementById("app") ?? document.body;

try {
  boot();
  listenToKeyboard();
  render(<App />, root);
} catch (error) {
  // Most likely a browser without WebAssembly SIMD.
  render(<MessageText message={messageFor(error)} />, root);
}

if (import.meta.env.PROD) {
  // Where service workers are forbidden, the player still works online.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
