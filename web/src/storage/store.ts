/** Versioned items in `localStorage`. What the browser refuses to store is held in memory. */

import { signal } from "@preact/signals";
import * as v from "valibot";

export const PREFIX = "sudokiln.";

const unsaved = new Map<string, string>();

/** Whether some item exists only in memory, because storage is full or forbidden. */
export const isFailing = signal(false);

/** Rises with every change in any tab, so that views of stored items can follow it. */
export const revision = signal(0);

/** Even naming `localStorage` throws where the browser forbids it. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function writeText(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
}

function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  flush();
}

function flush(): void {
  for (const [key, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  isFailing.value = unsaved.size > 0;
  revision.value = revision.peek() + 1;
}

export function keysUnder(start: string): string[] {
  const stored = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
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

/** Items of one shape, each under its own key, so that two tabs never rewrite a shared list. */
export class Shelf<Item extends { id: string }> {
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
    if (!this.get(item.id)) setAside(this.key(item.id));
    writeText(this.key(item.id), JSON.stringify(item));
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

  private ids(): string[] {
    void revision.value;
    return keysUnder(this.key("")).map((key) => key.slice(this.key("").length));
  }
}
