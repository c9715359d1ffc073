/** A button that opens the browser's file chooser. */

import { useRef } from "preact/hooks";

export function FileButton(props: {
  label: string;
  accept?: string | undefined;
  isMany?: boolean | undefined;
  onFiles(files: File[]): void;
}) {
  const input = useRef<HTMLInputElement>(null);

  function take(element: HTMLInputElement) {
    const files = [...(element.files ?? [])];
    // Without this, choosing the same file again would fire no change event.
    element.value = "";
    if (files.length > 0) props.onFiles(files);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.isMany}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
