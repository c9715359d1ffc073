/** A button that reads a text file of the player's choice. */

import { messageFor } from "../play/failure";
import { t } from "../text";
import type { Message } from "../text/message";
import { FileButton } from "../ui/FileButton";

/** This is several times what browsers let a site store, so any export fits. */
const MOST_BYTES = 32 * 2 ** 20;

export function TextFileButton(props: {
  label: string;
  onText(text: string): void;
  onFailure(message: Message): void;
}) {
  function read([file]: File[]) {
    if (file && file.size > MOST_BYTES) props.onFailure({ text: t.value.start.tooLarge });
    else file?.text().then(props.onText, (error) => props.onFailure(messageFor(error)));
  }

  return <FileButton label={props.label} onFiles={read} />;
}
