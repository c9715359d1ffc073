/** The words of the hint on show, and what can be done with it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { StagedHint } from "sudokiln";
import { askHint, closeHint, stepIndex } from "../play/hints";
import { command } from "../play/input";
import { announce } from "../play/screen";
import { t } from "../text";
import { techniqueName } from "../text/labels";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/Icon";
import "./hint-card.css";

export function HintCard({ hint }: { hint: StagedHint }) {
  const main = useRef<HTMLButtonElement>(null);
  const words = t.value.hint;
  const mistake = hint.mistakes.length > 0;
  const isLast = hint.stage === 3;
  const step = isLast ? hint.steps[stepIndex.value] : undefined;
  const text = step?.text ?? hint.text;
  const stageName = mistake ? words.mistake : words.stages[hint.stage - 1];

  // On a phone the card takes the place of the button that opened it.
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".tools")) main.current?.focus({ preventScroll: true });
  }, []);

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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div key={text} class="hint-text" tabIndex={0}>
        <p>{text}</p>
        {step?.chains && (
          <p class="hint-legend" aria-hidden="true">
            <span class="strong">{words.strong}</span>
            <span class="weak">{words.weak}</span>
          </p>
        )}
      </div>
      <div class="hint-actions">
        {isLast && hint.steps.length > 1 && <Stepper hint={hint} />}
        {mistake && (
          <button
            type="button"
            class="button"
            title={words.rewindHelp}
            onClick={() => command("rewind")}
          >
            {words.rewind}
          </button>
        )}
        <button
          ref={main}
          type="button"
          class="button primary"
          onClick={isLast ? () => command("apply-hint") : askHint}
        >
          {isLast ? (mistake ? words.fix : words.apply) : words.more}
        </button>
      </div>
    </section>
  );
}

function Stepper({ hint: { steps } }: { hint: StagedHint }) {
  const words = t.value.hint;
  const go = (by: number) => () => {
    stepIndex.value = (stepIndex.value + by + steps.length) % steps.length;
    announce(steps[stepIndex.value]?.text ?? "");
  };
  return (
    <div class="hint-stepper">
      <IconButton icon="left" label={words.previous} onClick={go(-1)} />
      {words.step(stepIndex.value + 1, steps.length)}
      <IconButton icon="right" label={words.next} onClick={go(1)} />
    </div>
  );
}
