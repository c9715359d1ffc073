/** Keeps the keyboard's place when the control that has the focus is removed. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns the props for an element that takes the focus when a focused control in it goes. */
export function useFocusKeeper<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const isLost = hadFocus && document.activeElement === document.body;
    if (isLost) ref.current?.focus({ preventScroll: true });
  });
  return { ref, tabIndex: -1 };
}
