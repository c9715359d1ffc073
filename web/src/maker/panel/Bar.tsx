/** The bar that stays in view: the progress or result of the work, and the downloads. */

import { common } from "../../text/common";
import { useFocusKeeper } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { activity, cancel, retry, shown, stage, warnings } from "../engine/making";
import type { FileKind } from "../engine/protocol";
import { refusal } from "../form/refusal";
import { goToField } from "../form/reveal";
import { MessageWords } from "../MessageWords";
import { enlarge } from "../preview/Preview";
import { t } from "../text";
import { sentence } from "../text/faults";
import { leftBehind, resume, undo, work } from "../work/work";
import { show } from "./dialog";
import { awaited, download, missingDownloads } from "./downloads";
import "./bar.css";

export function Bar() {
  const words = t.value.bar;
  const isWorking = stage.value === "working" || awaited.value.length > 0;
  const focusKeeper = useFocusKeeper<HTMLElement>();
  const [earlier, missing] = [leftBehind.value, missingDownloads()];
  const others = (shown.value?.parts.slice(1) ?? []).map(({ kind }) => kind);
  const extras: FileKind[] = shown.value?.isBook ? [...others, "manifest"] : others;
  return (
    <section id="downloads" {...focusKeeper} class="bar" aria-label={words.title}>
      <div class="bar-notes" aria-live="polite">
        {work.value.undo && (
          <p>
            {work.value.undo.removed ? words.removed(work.value.undo.removed) : words.rewritten}{" "}
            <LinkButton label={words.undo} onClick={undo} />
          </p>
        )}
        {earlier && (
          <p>
            {words.leftBehind} <LinkButton label={words.goBack} onClick={() => resume(earlier)} />
          </p>
        )}
        {missing.length > 0 && <p class="reminder">{words.stillToDownload(missing)}</p>}
      </div>
      {warnings.value.length > 0 && stage.value === "ready" && <Warnings />}
      <div class="work-state">
        <div role="status">
          {isWorking ? <span class="unseen">{words.working}</span> : <Outcome />}
        </div>
        {isWorking && <Working />}
      </div>
      <div class="downloads">
        {extras.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-label={words.downloadOf[kind]}
            title={kind === "manifest" ? words.manifestHint : undefined}
            onClick={() => download(kind)}
          >
            <Icon name="download" />
            {t.value.preview.parts[kind]}
          </button>
        ))}
        <button type="button" class="button primary" onClick={() => download("book")}>
          <Icon name="download" />
          {words.downloadOf.book}
        </button>
      </div>
    </section>
  );
}

function Working() {
  const words = t.value.bar;
  const now = activity.value;
  const counted = now && "done" in now ? now : undefined;
  const text = counted
    ? words.stages[counted.stage](counted.done, counted.total)
    : now
      ? words.fetchingFont
      : words.working;
  return (
    <div class="working">
      <div>
        <span>{text}</span>
        {counted ? (
          <progress aria-label={words.progress} value={counted.done} max={counted.total} />
        ) : (
          <progress aria-label={words.progress} />
        )}
      </div>
      <button type="button" class="button" onClick={cancel}>
        {common.value.cancel}
      </button>
    </div>
  );
}

function Outcome() {
  const words = t.value.bar;
  const [made, refused] = [shown.value, refusal.value];
  if (stage.value === "ready" && made) {
    return (
      <p class="summary">
        <span>{words.summary(made.puzzles, made.parts[0]?.pages ?? 0)}</span>
        <LinkButton label={t.value.preview.title} onClick={() => enlarge(0)} />
      </p>
    );
  }
  const tryAgain = <LinkButton label={words.retry} onClick={retry} />;
  if (stage.value === "cancelled" || !refused) {
    return (
      <p>
        {words.cancelled} {tryAgain}
      </p>
    );
  }
  const { place, needsText, text } = refused;
  return (
    <div class="failure">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls */}
      <p tabIndex={0}>
        {(place || needsText) && `${words.refused} `}
        {place && !needsText ? text : <MessageWords message={refused} />}
      </p>
      {needsText ? (
        <LinkButton label={t.value.text.title} onClick={() => show("text")} />
      ) : place ? (
        <LinkButton label={words.goToField} onClick={() => goToField(place)} />
      ) : (
        tryAgain
      )}
    </div>
  );
}

function LinkButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="link" onClick={onClick}>
      {label}
    </button>
  );
}

function Warnings() {
  const words = t.value.bar;
  return (
    <details class="warnings">
      <summary>
        <Icon name="warning" />
        {words.warnings(warnings.value.length)}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls */}
      <ul lang="en" tabIndex={0}>
        {warnings.value.map((warning) => (
          <li key={warning}>{sentence(warning)}</li>
        ))}
      </ul>
    </details>
  );
}
