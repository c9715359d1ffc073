/** The pages of the documents that the plan gives. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Choices } from "../../ui/Choices";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/Icon";
import { Modal } from "../../ui/Modal";
import { type Shown, shown, stage } from "../engine/making";
import type { Part, PartKind } from "../engine/protocol";
import { t } from "../text";
import { Page, pageName } from "./Page";
import "./preview.css";

/** Each page is an element, and a book may have tens of thousands. */
const PAGES_AT_A_TIME = 300;

/** The page that is shown large, counted from 0. */
const enlarged = signal<number | undefined>(undefined);

export function enlarge(index?: number): void {
  enlarged.value = index;
}

/** The key resets the scroll position and the chosen document when another plan is opened. */
export function Preview() {
  return <Documents key={shown.value?.job.draft.id} />;
}

function Documents() {
  const words = t.value.preview;
  const [chosen, choose] = useState<PartKind>("book");
  const [listed, setListed] = useState(PAGES_AT_A_TIME);
  const made = shown.value;
  const part = made?.parts.find(({ kind }) => kind === chosen) ?? made?.parts[0];
  const cover = part?.kind === "book" && made?.parts.find(({ kind }) => kind === "cover");
  const isStale = stage.value !== "ready";
  return (
    <section class="preview" aria-label={words.title} aria-busy={stage.value === "working"}>
      {made && part && made.parts.length > 1 && (
        <Choices<PartKind>
          legend={words.document}
          options={made.parts.map(({ kind }) => kind)}
          chosen={part.kind}
          name={(kind) => words.parts[kind]}
          onPick={choose}
        />
      )}
      {made && part ? (
        <ol
          key={part.kind}
          class={classes("pages", {
            stale: isStale,
            facing: made.isBook && part.kind === "book",
            wide: part.width > part.height,
            single: part.pages === 1,
          })}
        >
          {cover && (
            <li class="cover">
              <button type="button" tabIndex={-1} onClick={() => choose("cover")}>
                <Page shown={made} part={cover} index={0} />
              </button>
              <span aria-hidden="true">{words.parts.cover}</span>
            </li>
          )}
          {Array.from({ length: Math.min(part.pages, listed) }, (_, index) => (
            <li key={index} class={index % 2 === 0 ? "right" : "left"}>
              {/* Tab stops only at the first page. Once it is enlarged, the arrows reach the others. */}
              <button type="button" tabIndex={index === 0 ? 0 : -1} onClick={() => enlarge(index)}>
                <Page shown={made} part={part} index={index} />
              </button>
              {part.pages > 1 && <span aria-hidden="true">{index + 1}</span>}
            </li>
          ))}
          {part.pages > listed && (
            <li class="further">
              <button
                type="button"
                class="button"
                onClick={() => setListed(listed + PAGES_AT_A_TIME)}
              >
                {words.more}
              </button>
            </li>
          )}
        </ol>
      ) : (
        <div class="pages single">
          <span class="paper blank" />
        </div>
      )}
      {made && part && enlarged.value !== undefined && (
        <Enlarged
          shown={made}
          part={part}
          index={Math.min(enlarged.value, part.pages - 1)}
          onTurn={enlarge}
        />
      )}
    </section>
  );
}

function Enlarged(props: { shown: Shown; part: Part; index: number; onTurn(to?: number): void }) {
  const { part, index, onTurn, shown } = props;
  const words = t.value.preview;
  const turn = (to: number) => onTurn(Math.max(0, Math.min(to, part.pages - 1)));
  const keys: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    Home: 0,
    End: part.pages - 1,
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: key presses bubble up from its dialog
    <div onKeyDown={({ key }) => Object.hasOwn(keys, key) && turn(keys[key] ?? index)}>
      <Modal
        title={pageName(part, index)}
        class={classes("enlarged", { wide: part.width > part.height })}
        onClose={() => onTurn()}
      >
        {part.pages > 1 && (
          <div class="turning">
            <IconButton icon="left" label={words.previous} onClick={() => turn(index - 1)} />
            <IconButton icon="right" label={words.next} onClick={() => turn(index + 1)} />
          </div>
        )}
        <Page shown={shown} part={part} index={index} />
      </Modal>
    </div>
  );
}
