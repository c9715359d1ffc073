/** The finish: the time, how it compares, and the way to the next game. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Difficulty, Technique } from "sudokiln/slim";
import { wantedPuzzle } from "../embed/frame";
import { isEmbedded } from "../embed/host";
import { today } from "../play/calendar";
import { notice, show } from "../play/screen";
import { session, state } from "../play/session";
import { startNew, startPractice, startRequest } from "../play/start";
import { dailyStreak, firstSolves, gridKey, resultFor, summary } from "../play/statistics";
import { results } from "../storage/collections";
import { t } from "../text";
import { clockText } from "../text/format";
import { Figures } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import "./finish-card.css";

export function FinishCard() {
  const card = useRef<HTMLElement>(null);
  const { game, label, puzzle } = session.value;
  const { hintsUsed, mistakesMade } = state.value;
  const words = t.value.finish;
  const all = firstSolves(results.all());
  const counted = resultFor({ ...label, puzzle }, all);
  const isRepeat = counted !== undefined && counted.elapsed !== game.elapsed();
  const standing = (among: typeof all) =>
    summary(among, gridKey(label), label.difficulty ?? "", today());
  const { best, streak } = standing(all);
  const before = standing(all.filter((result) => result !== counted)).best;
  const isRecord = !isRepeat && best !== undefined && before !== undefined && best < before;

  useLayoutEffect(() => {
    if (!isEmbedded || document.hasFocus()) card.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section ref={card} class="card finish-card" tabIndex={-1} aria-label={words.title}>
      <div class="finish-head">
        <Icon name="check" />
        <h2>{words.title}</h2>
        <strong>{clockText(game.elapsed())}</strong>
      </div>
      {isRecord && <p class="finish-record">{words.record}</p>}
      {isRepeat && <p class="aside">{words.repeat}</p>}
      <Figures
        figures={[
          [words.best, best === undefined ? "–" : clockText(best)],
          [words.streak, (label.daily ? dailyStreak(all, today()) : streak).current || "–"],
          [words.hints, hintsUsed],
          [words.mistakes, mistakesMade],
        ]}
      />
      <div class="buttons">
        {!isEmbedded && (
          <button type="button" class="button" onClick={() => show("statistics")}>
            {t.value.statistics.title}
          </button>
        )}
        <button type="button" class="button primary" onClick={playAnother}>
          {isEmbedded ? words.replay : words.again}
        </button>
      </div>
    </section>
  );
}

async function playAnother(): Promise<void> {
  notice.value = (await startAnother()) ?? notice.value;
}

/** The engine checks the stored names, and refuses any that it does not know. */
function startAnother() {
  const { label, game } = session.value;
  const { size, box, variants, grids } = game.record;
  if (isEmbedded) return startRequest(wantedPuzzle());
  if (label.technique) return startPractice(label.technique as Technique);
  return startNew({
    size,
    box,
    variants,
    grids,
    difficulty: label.difficulty as Difficulty | undefined,
  });
}
