/**
 * An embedded game is stored by the page around it, since browsers deny or empty a frame's storage.
 */

import { isRefusedByHost, useBacking } from "../storage/store";
import { listenToHost, tellHost } from "./host";

/** Resolves once the stored items have come. They come again when another tab has changed them. */
export function useHostStorage(onChange: () => void): Promise<void> {
  let items: Map<string, string> | undefined;
  const send = () => tellHost({ items: Object.fromEntries(items ?? []) });
  useBacking({
    keys: () => [...(items?.keys() ?? [])],
    get: (key) => items?.get(key),
    set(key, text) {
      items?.set(key, text);
      send();
    },
    remove(key) {
      items?.delete(key);
      send();
    },
  });
  return new Promise((resolve) => {
    listenToHost((reply) => {
      if (reply.isSaved !== undefined) isRefusedByHost.value = !reply.isSaved;
      if (!reply.items) return;
      const isFirst = items === undefined;
      items = new Map(Object.entries(reply.items));
      if (isFirst) resolve();
      else onChange();
    });
    tellHost({ ready: true });
  });
}
