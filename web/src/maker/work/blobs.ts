/** The contents of files, in IndexedDB. What the browser refuses to store is held in memory. */

import { signal } from "@preact/signals";
import { createStore, delMany, get, keys, set } from "idb-keyval";

const store = createStore("sudokiln-maker", "files-v1");
const inMemory = new Map<string, Uint8Array<ArrayBuffer>>();

/** Whether some file would be gone after a reload. */
export const hasUnstoredFiles = signal(false);

/** Returns whether the browser stored it. Either way it can be read until the page closes. */
export async function putBytes(id: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  inMemory.set(id, bytes);
  try {
    await set(id, bytes, store);
    return true;
  } catch {
    return false;
  }
}

/** Returns nothing if the browser has cleared it, or forbids storage. */
export async function getBytes(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const bytes = inMemory.get(id) ?? (await get(id, store));
    if (bytes) inMemory.set(id, bytes);
    return bytes;
  } catch {
    return undefined;
  }
}

/** The keys of fonts begin with this. They belong to no plan. */
export const FONT_PREFIX = "font-";

export async function storedFileIds(): Promise<string[]> {
  try {
    return (await keys<string>(store)).filter((id) => !id.startsWith(FONT_PREFIX));
  } catch {
    return [];
  }
}

export async function deleteBytes(ids: string[]): Promise<void> {
  for (const id of ids) inMemory.delete(id);
  try {
    await delMany(ids, store);
  } catch {
    // Where storage is forbidden there is nothing to delete.
  }
}
