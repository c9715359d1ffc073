/** The page around a `<sudokiln-game>`, as its frame sees it. `element.ts` is the other side. */

/** What the frame tells the element. */
export interface Report {
  /** Asks for the stored items. */
  ready?: true;
  items?: Record<string, string>;
  finish?: { puzzle: string; elapsed: number; hints: number; mistakes: number };
}

/** What the element tells the frame. */
export interface Reply {
  items?: Record<string, string>;
  isSaved?: boolean;
}

export const isEmbedded = parent !== window && new URLSearchParams(location.search).has("embed");

/** Any origin may receive this, since the frame holds only what the embedding page gave it. */
export function tellHost(report: Report): void {
  parent.postMessage(report, "*");
}

export function listenToHost(listener: (reply: Reply) => void): void {
  addEventListener("message", ({ source, data }) => source === parent && data && listener(data));
}
