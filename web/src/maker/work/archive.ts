/** Saving and opening a plan: a TOML file, or with its files a ZIP that holds them all. */

import { type Unzipped, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { decode } from "../../storage/store";
import { WordedError } from "../../text/message";
import type { Bytes } from "../engine/protocol";
import { baseName, isMarkdown, isPicture, localName, namedFiles } from "../plan/file-names";
import { switchedOffValues, type Table, textAt, withSwitchedOffValues } from "../plan/table";
import { MOST_PLAN_BYTES, planText, readPlan } from "../plan/toml";
import { t } from "../text";
import { attachmentOf, bytesOf, checkSize, freeName } from "./files";
import type { Draft } from "./schema";

const MOST_ENTRIES = 1000;
const OFF_COMMENT = "# Switched off in the maker: ";
/** What macOS and Windows add to an archive. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|\._)|\/$/;

/** The title as the start of a file's name. */
export function stemOf({ plan }: Draft): string {
  const words = textAt(plan, "title").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["sudoku"];
  return [...words.join("-").toLowerCase()].slice(0, 60).join("");
}

/** The plan for the command, followed by the choices that are switched off, in a comment. */
function savedText(plan: Table): string {
  const values = switchedOffValues(plan);
  if (Object.keys(values).length === 0) return planText(plan);
  // JSON leaves this one control character as it is, and a TOML comment must not have it.
  const json = JSON.stringify(values).replaceAll("\x7f", "\\u007f");
  return `${planText(plan)}\n${OFF_COMMENT}${json}\n`;
}

function readSavedText(text: string): Table {
  const comment = text.split("\n").findLast((line) => line.startsWith(OFF_COMMENT));
  const values = decode(v.record(v.string(), v.unknown()), comment?.slice(OFF_COMMENT.length));
  return withSwitchedOffValues(readPlan(text), values ?? {});
}

export async function savedPlan(draft: Draft): Promise<File> {
  const [text, files, stem] = [savedText(draft.plan), draft.files, stemOf(draft)];
  if (files.length === 0) return new File([text], `${stem}.toml`, { type: "application/toml" });
  const names = files.map(({ name }) => name);
  const entries = new Map([[freeName("plan.toml", names), new TextEncoder().encode(text)]]);
  for (const file of files) {
    const bytes = await bytesOf(file);
    if (bytes) entries.set(file.name, bytes);
  }
  // Pictures, which are most of it, are compressed already.
  const archive = zipSync(Object.fromEntries(entries), { level: 0 }) as Bytes;
  return new File([archive], `${stem}.zip`, { type: "application/zip" });
}

async function unpacked(archive: File): Promise<[string, Blob][]> {
  checkSize(archive);
  const bytes = new Uint8Array(await archive.arrayBuffer());
  let [count, size] = [0, 0];
  let entries: Unzipped;
  try {
    entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        checkSize({ name: archive.name, size });
        if (++count > MOST_ENTRIES) throw new WordedError(t.value.errors.manyFiles(MOST_ENTRIES));
        return !CLUTTER.test(name);
      },
    });
  } catch (error) {
    if (error instanceof WordedError) throw error;
    throw new WordedError(t.value.errors.notZip(archive.name), String(error));
  }
  return Object.entries(entries).map(([name, it]) => [localName(name), new Blob([it as Bytes])]);
}

async function planIn(file: Blob): Promise<string> {
  if (file.size > MOST_PLAN_BYTES) throw new WordedError(t.value.errors.longPlan);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new WordedError(t.value.errors.notUtf8);
  }
}

/**
 * A file chooser gives no folders, so `a.png` stands for `art/a.png` if only that one is wanted.
 */
export function nameAmong(wanted: string[], name: string): string {
  const alike = wanted.filter((it) => baseName(it) === name);
  return (!wanted.includes(name) && alike.length === 1 && alike[0]) || name;
}

/** `chosen` is an archive, or a plan with any of its files. */
export async function openedPlan(chosen: File[]): Promise<Draft> {
  const unpack = (file: File): Promise<[string, Blob][]> | [string, Blob][] =>
    /\.zip$/i.test(file.name) ? unpacked(file) : [[file.name, file]];
  const entries = (await Promise.all(chosen.map(unpack))).flat();
  // Notepad may have added ".txt" to the name.
  const plans = entries.filter(([name]) => /\.toml(\.txt)?$/i.test(name));
  const [found, another] = plans;
  if (!found || another) throw new WordedError(t.value.errors[found ? "manyPlans" : "noPlan"]);
  const plan = readSavedText(await planIn(found[1]));

  const folder = found[0].slice(0, found[0].lastIndexOf("/") + 1);
  const wanted = namedFiles(plan);
  const files = [];
  for (const [path, contents] of entries.filter((entry) => entry !== found)) {
    const isInside = path.startsWith(folder);
    const name = nameAmong(wanted, isInside ? path.slice(folder.length) : baseName(path));
    // An archive may hold much else. Of the files that no key names, only pages and pictures count.
    if (wanted.includes(name) || isPicture(name) || isMarkdown(name)) {
      files.push(await attachmentOf(name, contents));
    }
  }
  return { plan, files };
}
