/**
 * The Chinese fonts. Each is fetched when a page first needs it, and then kept for offline work.
 */

import bold from "built/chinese-bold.ttf?url";
import rare from "built/chinese-rare.ttf?url";
import regular from "built/chinese-regular.ttf?url";
import { WordedError } from "../../text/message";
import { t } from "../text";
import { FONT_PREFIX, getBytes, putBytes } from "../work/blobs";
import type { Bytes } from "./protocol";

/** Fonts are added in steps: none at 0, the common characters at 1, and the rare ones at 2. */
export const MOST_FONT_STEPS = 2;

/** Whether it is a Chinese character, kana, or one of the signs that the fonts may also have. */
export function mayBeInFonts(character: string): boolean {
  return /[\p{sc=Han}\u2460-\u312f\u3200-\u33ff\ufe10-\uffef]/u.test(character);
}

/** If the user has added a font, our bold one is left out, or it would set all the bold text. */
export function fontsAt(step: number, hasOwnFont: boolean): string[] {
  const steps = [hasOwnFont ? [regular] : [regular, bold], [rare]];
  return steps.slice(0, step).flat();
}

/** The address holds a hash of the font, so a stored copy is never out of date. */
export function fontKey(address: string): string {
  return `${FONT_PREFIX}${address.split("/").at(-1)}`;
}

export async function loadFont(address: string, onFetch: () => void): Promise<Bytes> {
  const stored = await getBytes(fontKey(address));
  if (stored) return stored;
  onFetch();
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    await putBytes(fontKey(address), bytes);
    return bytes;
  } catch (error) {
    throw new WordedError(t.value.errors.noFontDownload, String(error));
  }
}
