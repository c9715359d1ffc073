/** A modal dialog, which is a sheet at the foot of a phone's screen. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../text/common";
import { IconButton } from "./Icon";
import "./dialog.css";

export function Modal(props: {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { title, onClose: close, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const beganOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.focus();
    // Closing gives the focus back to the control that opened it, which removal alone would not.
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape cancels it
    <dialog
      ref={element}
      class={props.class}
      aria-labelledby={id}
      tabIndex={-1}
      onCancel={close}
      // A phone's back gesture may close it without a cancel event.
      onClose={(event) => event.currentTarget.isConnected && close()}
      onPointerDown={(event) => {
        beganOutside.current = event.target === element.current;
      }}
      // It closes on the click and no sooner, or the click would land on whatever lies beneath.
      onClick={(event) => beganOutside.current && event.target === element.current && close()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={common.value.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
