/** A link to pass on, with buttons that copy it or hand it to another app. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { common } from "../text/common";

export function LinkField(props: { label: string; url: string; children: ComponentChildren }) {
  const { label, url, children } = props;
  const words = common.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  const selectLink = () => field.current?.select();

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // If the browser forbids the clipboard, the user can still copy the selected text.
      selectLink();
    }
  }

  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea ref={field} rows={4} readOnly value={url} onFocus={selectLink} />
      </label>
      {children}
      <div class="buttons">
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ url }).catch(selectLink)}
          >
            {words.send}
          </button>
        )}
        <button type="button" class="button primary" aria-live="polite" onClick={copy}>
          {isCopied ? words.copied : words.copy}
        </button>
      </div>
    </>
  );
}
