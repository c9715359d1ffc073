/** The words of the hint on show, and what can be done with it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { BreakdownLine, StagedHint } from "sudokiln/slim";
import { askHint, closeHint, partsOf, shownPart, showPart } from "../play/hints";
import { command } from "../play/input";
import { t } from "../text";
import { techniqueName } from "../text/labels";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/Icon";
import { scrollToMiddle } from "../ui/scroll";
import "./hint-card.css";

export function HintCard({ hint }: { hint: StagedHint }) {
  const words = t.value.hint;
  const mistake = hint.mistakes.length > 0;
  const index = hint.stage === 3 ? shownPart.value.step : -1;
  const [step, breakdown] = [hint.steps[index], hint.breakdowns[index]];
  const stageName = mistake ? words.mistake : words.stages[hint.stage - 1];
  const lines = breakdown?.lines ?? [{ text: hint.text }];
  return (
    <section class={classes("card hint-card", { mistake })} aria-label={t.value.tools.hint}>
      <div class="hint-head">
        <h2>{step ? techniqueName(step.technique) : stageName}</h2>
        <span class="hint-stage" role="img" aria-label={words.stage(hint.stage)}>
          {[1, 2, 3].map((stage) => (
            <i key={stage} class={stage <= hint.stage ? "reached" : undefined} />
          ))}
        </span>
        <IconButton icon="close" label={words.close} onClick={closeHint} />
      </div>
      <Reasoning key={`${hint.stage} ${index}`} lines={lines} hasLinks={Boolean(step?.chains)} />
      {breakdown && <p class="hint-conclusion">{breakdown.conclusion}</p>}
      <Actions hint={hint} />
    </section>
  );
}

function Reasoning({ lines, hasLinks }: { lines: BreakdownLine[]; hasLinks: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const words = t.value.hint;
  const { step, line: shown } = shownPart.value;
  useLayoutEffect(() => {
    scrollToMiddle(box.current, box.current?.querySelector("[aria-current=true]"));
  }, [shown]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={box} class="hint-text" tabIndex={0}>
      {lines.some(({ fact }) => fact) ? (
        <ol class="hint-lines">
          {lines.map(({ text, fact, from }, line) => (
            <li key={line}>
              <button
                type="button"
                class={from && (fact?.on ? "strong" : "weak")}
                // Keyboard users go through the lines with the stepper's arrows.
                tabIndex={-1}
                aria-current={line === shown}
                onClick={() => showPart({ step, line })}
              >
                {text}
              </button>
            </li>
          ))}
        </ol>
      ) : (
        lines.map(({ text }) => <p key={text}>{text}</p>)
      )}
      {hasLinks && (
        <p class="hint-legend" aria-hidden="true">
          <span class="strong">{words.strong}</span>
          <span class="weak">{words.weak}</span>
        </p>
      )}
    </div>
  );
}

/** Each action's button has its own `key`, so `play/taps.ts` can tell when another replaces it. */
function Actions({ hint }: { hint: StagedHint }) {
  const row = useRef<HTMLDivElement>(null);
  const words = t.value.hint;
  const isLast = hint.stage === 3;
  const isNote = hint.kind === "missing-note";
  // A missing note has done no harm to the digits entered since, so mending it comes first.
  const rewinds = hint.kind === "wrong-entry" || (isNote && isLast);
  const applyName = isNote ? words.restore : hint.mistakes.length > 0 ? words.fix : words.apply;
  const button = (name: string, onClick: () => void, primary = false) => (
    <button key={name} type="button" class={classes("button", { primary })} onClick={onClick}>
      {name}
    </button>
  );

  // The focused button may go: Hint does on a phone, and "Tell me more" does at the last stage.
  const hadFocus = document.activeElement?.closest(".tools, .hint-actions .primary");
  useLayoutEffect(() => {
    if (hadFocus)
      row.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [isLast]);

  return (
    <>
      {rewinds && hint.rewind_cost > 0 && <p class="aside">{words.rewindCost(hint.rewind_cost)}</p>}
      <div ref={row} class="hint-actions">
        {isLast && partsOf(hint).length > 1 && <Stepper hint={hint} />}
        {rewinds && button(words.rewind, () => command("rewind"))}
        {(isLast || isNote) && button(applyName, () => command("apply-hint"), isLast)}
        {!isLast && button(words.more, askHint, true)}
      </div>
    </>
  );
}

function Stepper({ hint }: { hint: StagedHint }) {
  const words = t.value.hint;
  const parts = partsOf(hint);
  const { step, line } = shownPart.value;
  const at = parts.findIndex((part) => part.step === step && part.line === line);
  const go = (by: number) => () => showPart(parts.at((at + by) % parts.length) ?? { step: 0 });
  const whole = hint.steps.length > 1 ? words.step(step + 1, hint.steps.length) : words.chain;
  const lines = hint.breakdowns[step]?.lines.length ?? 0;
  return (
    <div class="hint-stepper">
      <IconButton icon="left" label={words.previous} onClick={go(-1)} />
      <span>{line === undefined ? whole : words.line(line + 1, lines)}</span>
      <IconButton icon="right" label={words.next} onClick={go(1)} />
    </div>
  );
}
