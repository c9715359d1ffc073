/** The finish: the time, how it compares, and the way to the next game. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Difficulty, Technique } from "sudokiln";
import { clockText, today } from "../play/calendar";
import { notice, show } from "../play/screen";
import { session, state } from "../play/session";
import { startNew, startPractice } from "../play/start";
import { dailyStreak, gridKey, summary } from "../play/statistics";
import { results } from "../storage/shelves";
import { t } from "../text";
import { Figures } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import "./finish-card.css";

export function FinishCard() {
  const card = useRef<HTMLElement>(null);
  const { game, label } = session.value;
  const { hintsUsed, mistakesMade } = state.value;
  const words = t.value.finish;
  const all = results.all();
  const standing = (among: typeof all) =>
    summary(among, gridKey(label), label.difficulty ?? "", today());
  const { best, streak } = standing(all);
  const before = standing(all.filter(({ id }) => id !== label.id)).best;
  const isRecord = best !== undefined && before !== undefined && best < before;

  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);

  return (
    <section ref={card} class="card finish-card" tabIndex={-1} aria-label={words.title}>
      <div class="finish-head">
        <Icon name="check" />
        <h2>{words.title}</h2>
        <strong>{clockText(game.elapsed())}</strong>
      </div>
      {isRecord && <p class="finish-record">{words.record}</p>}
      <Figures
        figures={[
          [words.best, best === undefined ? "–" : clockText(best)],
          [words.streak, (label.daily ? dailyStreak(all, today()) : streak).current || "–"],
          [words.hints, hintsUsed],
          [words.mistakes, mistakesMade],
        ]}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => show("statistics")}>
          {t.value.statistics.title}
        </button>
        <button type="button" class="button primary" onClick={playAnother}>
          {words.again}
        </button>
      </div>
    </section>
  );
}

/** The engine checks the stored names, and refuses any that it does not know. */
async function playAnother(): Promise<void> {
  const { label, game } = session.value;
  const { size, box, variants } = game.record;
  notice.value = await (label.technique
    ? startPractice(label.technique as Technique)
    : startNew({ size, box, variants, difficulty: label.difficulty as Difficulty | undefined }));
}
