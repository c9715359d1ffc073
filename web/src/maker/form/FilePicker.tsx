/** A button that takes files. If they cannot be used, it says why beneath itself. */

import { useState } from "preact/hooks";
import { type Message, messageOf } from "../../text/message";
import { FileButton } from "../../ui/FileButton";
import { MessageWords } from "../MessageWords";

export function FilePicker(props: {
  label: string;
  accept?: string | undefined;
  isMany?: boolean | undefined;
  onFiles(files: File[]): Promise<void>;
}) {
  const [failure, setFailure] = useState<Message>();

  function take(files: File[]) {
    setFailure(undefined);
    props.onFiles(files).catch((error) => setFailure(messageOf(error)));
  }

  return (
    <>
      <FileButton {...props} onFiles={take} />
      {failure && (
        <div role="alert" class="message refusal">
          <MessageWords message={failure} />
        </div>
      )}
    </>
  );
}
