/** The player's preferences. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Settings, SettingsSchema } from "./schema";
import { decode, readText, setAside, writeText } from "./store";

const KEY = "settings";

export const settings = signal<Settings>(v.parse(SettingsSchema, { version: 1 }));

/** Reads the stored settings. Returns false if they were unreadable and had to be set aside. */
export function loadSettings(): boolean {
  const text = readText(KEY);
  if (text === undefined) return true;
  const stored = decode(SettingsSchema, text);
  if (stored) settings.value = stored;
  else setAside(KEY);
  return stored !== undefined;
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  writeText(KEY, JSON.stringify(settings.value));
}
