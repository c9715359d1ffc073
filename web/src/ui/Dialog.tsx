/** One of the player's dialogs. */

import type { ComponentChildren } from "preact";
import { show } from "../play/screen";
import { Modal } from "./Modal";

export function Dialog(props: { title: string; children: ComponentChildren }) {
  return <Modal {...props} onClose={() => show(undefined)} />;
}
