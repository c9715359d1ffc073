/**
 * `<sudokiln-game>`, for other people's pages. The build makes the classic script `embed.js` of
 * this file alone. Each element is a frame of the player, so no style, key or name crosses either
 * way.
 */

import type { Reply, Report } from "./host";

const TAG = "sudokiln-game";
/** The puzzle comes last, since a link's `puzzle=` takes all that follows. */
const ATTRIBUTES = ["size", "level", "variants", "seed", "daily", "theme", "lang", "puzzle"];
const SITE = new URL(".", (document.currentScript as HTMLScriptElement).src);
const STYLE = `
  :host { display: block; width: 100%; max-width: 26rem; aspect-ratio: 0.6; min-height: 30rem }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit }`;

/** Two elements under one key would overwrite each other's moves. */
const keysInUse = new Set<string>();

class SudokilnGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | undefined;
  /** Where this page stores the game. */
  #key = "";

  constructor() {
    super();
    // Unlike a <style>, this passes a content security policy that forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    const place = this.id || [...document.querySelectorAll(TAG)].indexOf(this);
    this.#key ||= `sudokiln-embed.${location.pathname}#${place}`;
    // Two elements get the same index in shadow trees, or if one is inserted before the other.
    while (keysInUse.has(this.#key)) this.#key += "+";
    keysInUse.add(this.#key);
    this.#frame = document.createElement("iframe");
    Object.assign(this.#frame, { title: this.title || "Sudoku", src: this.#address() });
    this.#root.replaceChildren(this.#frame);
    addEventListener("message", this.#onMessage);
    addEventListener("storage", this.#followOtherTab);
  }

  disconnectedCallback(): void {
    keysInUse.delete(this.#key);
    removeEventListener("message", this.#onMessage);
    removeEventListener("storage", this.#followOtherTab);
    this.#frame?.remove();
    this.#frame = undefined;
  }

  /**
   * Only the part after `#` changes, so the frame neither reloads nor adds to the page's history.
   */
  attributeChangedCallback(): void {
    this.#frame?.contentWindow?.location.replace(this.#address());
  }

  #address(): string {
    const parts = ATTRIBUTES.flatMap((name) => {
      const value = (name === "lang" ? this.closest("[lang]") : this)?.getAttribute(name);
      return typeof value === "string" ? `${name}=${encodeURIComponent(value)}` : [];
    });
    return `${SITE}?embed#${["new", ...parts].join("&")}`;
  }

  #tell(reply: Reply): void {
    this.#frame?.contentWindow?.postMessage(reply, SITE.origin);
  }

  readonly #onMessage = ({ source, origin, data }: MessageEvent<Report | null>): void => {
    if (source !== this.#frame?.contentWindow || origin !== SITE.origin || !data) return;
    if (data.ready) this.#tell({ items: this.#load() });
    if (data.items) this.#tell({ isSaved: this.#save(data.items) });
    if (data.finish) {
      const options = { detail: data.finish, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent("finish", options));
    }
  };

  readonly #followOtherTab = ({ key, newValue }: StorageEvent): void => {
    if (key === this.#key && newValue) this.#tell({ items: this.#load() });
  };

  #load(): Record<string, string> {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  #save(items: Record<string, string>): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify(items));
      return true;
    } catch {
      return false;
    }
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, SudokilnGame);
