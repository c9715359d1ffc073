/** The link to the puzzle on the board. */

import { linkTo } from "../play/link";
import { session } from "../play/session";
import { t } from "../text";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { LinkField } from "../ui/LinkField";

export function ShareDialog() {
  const words = t.value.share;
  const url = linkTo(session.value.puzzle, session.value.label);
  return (
    <Dialog title={common.value.share}>
      <LinkField label={words.link} url={url}>
        <p class="aside">{words.help}</p>
      </LinkField>
    </Dialog>
  );
}
