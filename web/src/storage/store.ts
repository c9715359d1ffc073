/** Versioned items in `localStorage`. What the browser refuses to store is held in memory. */

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { isEmbedded } from "../embed/host";

export const PREFIX = "sudokiln.";

/** Where items go. Each call may throw: even naming `localStorage` does where it is forbidden. */
interface Backing {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
}

let backing: Backing = {
  keys: () =>
    Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    ),
  get: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
};

export function useBacking(other: Backing): void {
  backing = other;
}

const unsaved = new Map<string, string>();
const hasUnsaved = signal(false);
export const isRefusedByHost = signal(false);

/** Whether some item exists only in memory, because storage is full or forbidden. */
export const isFailing = computed(() => hasUnsaved.value || isRefusedByHost.value);

/** Rises with every change in any tab, so that views of stored items can follow it. */
export const revision = signal(0);

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function store(key: string, text: string): boolean {
  const isStored = attempt(() => {
    backing.set(key, text);
    unsaved.delete(key);
    return true;
  });
  return isStored ?? false;
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => backing.get(key));
}

export function writeText(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
}

/**
 * Stores the text, or changes nothing and returns false. If storage is forbidden, memory is used.
 */
function tryWriteText(key: string, text: string): boolean {
  const isForbidden = attempt(backing.keys) === undefined;
  if (isForbidden) unsaved.set(key, text);
  else if (!store(key, text)) return false;
  flush();
  return true;
}

let hasAsked = false;

/** Asks the browser not to clear storage when space runs short. Firefox then asks the user. */
export function askToKeep(): void {
  if (!hasAsked && !isEmbedded) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => backing.remove(key));
  flush();
}

function flush(): void {
  for (const [key, text] of unsaved) store(key, text);
  hasUnsaved.value = unsaved.size > 0;
  revision.value = revision.peek() + 1;
}

export function keysUnder(start: string): string[] {
  const stored = attempt(backing.keys) ?? [];
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** The value of some JSON, if it has the schema's shape. */
export function decode<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string | undefined,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** Moves an unreadable item to a key of its own. Without room for the copy, the original stays. */
export function setAside(key: string): void {
  const text = readText(key);
  if (text === undefined) return;
  const aside = `unreadable.${Date.now()}.${key}`;
  writeText(aside, text);
  if (!unsaved.has(aside)) remove(key);
}

/** This avoids `randomUUID`, which is missing on a site served over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");
}

/** Items of one shape, each under its own key, so that two tabs never rewrite a shared list. */
export class Collection<Item extends { id: string }> {
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Item>,
  ) {}

  key(id: string): string {
    return `${this.name}.${id}`;
  }

  get(id: string): Item | undefined {
    const item = decode(this.schema, readText(this.key(id)));
    return item?.id === id ? item : undefined;
  }

  put(item: Item): void {
    writeText(this.freeKey(item.id), JSON.stringify(item));
  }

  /** Whether there was room. If not, what was stored is as it was. */
  tryPut(item: Item): boolean {
    return tryWriteText(this.freeKey(item.id), JSON.stringify(item));
  }

  delete(id: string): void {
    remove(this.key(id));
  }

  all(): Item[] {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  unreadableKeys(): string[] {
    return this.ids().flatMap((id) => (this.get(id) ? [] : this.key(id)));
  }

  private freeKey(id: string): string {
    if (!this.get(id)) setAside(this.key(id));
    return this.key(id);
  }

  private ids(): string[] {
    void revision.value;
    return keysUnder(this.key("")).map((key) => key.slice(this.key("").length));
  }
}
