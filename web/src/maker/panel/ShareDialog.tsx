/** The link to the open plan. */

import { useEffect, useState } from "preact/hooks";
import { common } from "../../text/common";
import { LinkField } from "../../ui/LinkField";
import { Modal } from "../../ui/Modal";
import { report } from "../notice";
import { linkTo } from "../plan/link";
import { t } from "../text";
import { filesInUse } from "../work/files";
import { keep, work } from "../work/work";

export function ShareDialog({ onClose }: { onClose(): void }) {
  const words = t.value.share;
  const [link, setLink] = useState<{ url: string | undefined }>();
  const files = filesInUse(work.value);
  const leftOut = files.filter((file) => "id" in file).map(({ name }) => name);

  // Whoever shares a plan may want it again, even if it is an unchanged preset.
  useEffect(() => keep(), []);
  useEffect(() => {
    linkTo({ ...work.value, files }).then((url) => setLink({ url }), report);
  }, [work.value.plan, work.value.files]);

  return (
    <Modal title={common.value.share} onClose={onClose}>
      {link && !link.url && <p class="message">{words.tooLong}</p>}
      {link?.url && (
        <LinkField label={words.link} url={link.url}>
          <p class="aside">{words.help}</p>
          {leftOut.length > 0 && <p class="message">{words.leftOut(leftOut)}</p>}
        </LinkField>
      )}
    </Modal>
  );
}
