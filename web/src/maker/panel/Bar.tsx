/** The bar that stays in view: how the work stands, and the downloads. */

import { common } from "../../text/common";
import { Icon } from "../../ui/Icon";
import { activity, cancel, retry, shown, stage, warnings } from "../engine/making";
import type { FileKind } from "../engine/protocol";
import { refusal } from "../form/refusal";
import { goToField } from "../form/reveal";
import { MessageWords } from "../MessageWords";
import { enlarge } from "../preview/Preview";
import { t } from "../text";
import { sentence } from "../text/faults";
import { removal, revise } from "../work/work";
import { awaited, download } from "./downloads";
import "./bar.css";

export function Bar() {
  const words = t.value.bar;
  const isWorking = stage.value === "working" || awaited.value.length > 0;
  const removed = removal.value;
  const others = (shown.value?.parts.slice(1) ?? []).map(({ kind }) => kind);
  const extras: FileKind[] = shown.value?.isBook ? [...others, "manifest"] : others;
  return (
    <section class="bar" aria-label={words.title}>
      <div class="removal" aria-live="polite">
        {removed && (
          <p>
            {words.removed(removed.name)}{" "}
            <button type="button" class="link" onClick={() => revise(removed.before)}>
              {words.undo}
            </button>
          </p>
        )}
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
        <button type="button" class="link" onClick={() => enlarge(0)}>
          {t.value.preview.title}
        </button>
      </p>
    );
  }
  if (stage.value === "failed" && refused?.place) {
    const { place } = refused;
    return (
      <p class="trouble">
        {words.refused} <span class="reason">{refused.text}</span>{" "}
        <button type="button" class="link" onClick={() => goToField(place)}>
          {words.goToField}
        </button>
      </p>
    );
  }
  const isCancelled = stage.value === "cancelled" || !refused;
  return (
    <p class={isCancelled ? undefined : "trouble"}>
      {isCancelled ? words.cancelled : <MessageWords message={refused} />}{" "}
      <button type="button" class="link" onClick={retry}>
        {words.retry}
      </button>
    </p>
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
