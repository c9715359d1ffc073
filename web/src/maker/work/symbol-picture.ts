/** Prepares a picture for use as a symbol. */

import { WordedError } from "../../text/message";
import { t } from "../text";
import { checkSize } from "./files";

/** The engine scales symbols down to this. Doing it once here saves the time in every preview. */
const SYMBOL_PIXELS = 600;

/** Any picture that the browser can show, as a PNG or JPEG file of the size of a symbol. */
export async function asSymbol(file: File): Promise<File> {
  checkSize(file);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new WordedError(t.value.errors.notPicture(file.name));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const fitting = SYMBOL_PIXELS / Math.max(image.width, image.height);
  const scale = file.type === "image/svg+xml" ? fitting : Math.min(fitting, 1);
  const side = (length: number) => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(side(image.width), side(image.height));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [type, ending] = file.type === "image/jpeg" ? [file.type, "jpg"] : ["image/png", "png"];
  const scaled = await canvas.convertToBlob({ type, quality: 0.92 });
  return new File([scaled], `${file.name.replace(/\.\w+$/, "")}.${ending}`, { type });
}
