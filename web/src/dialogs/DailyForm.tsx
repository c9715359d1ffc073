/** The daily puzzle, for today or an earlier date. */

import { useState } from "preact/hooks";
import { today } from "../play/calendar";
import { startDaily } from "../play/start";
import { firstSolves } from "../play/statistics";
import { results } from "../storage/collections";
import { t } from "../text";
import { clockText } from "../text/format";
import { levelName } from "../text/labels";
import { LevelChoice, presentLevel } from "./RuleChoices";
import { StartForm } from "./StartForm";

export function DailyForm() {
  const words = t.value.start;
  const [date, setDate] = useState(today);
  const [level, setLevel] = useState(presentLevel);
  const ofDate = firstSolves(results.all()).filter((result) => result.daily === date);
  const resultAt = (difficulty: string) => ofDate.find((it) => it.difficulty === difficulty);
  const solved = resultAt(level);
  return (
    <StartForm start={() => startDaily(date, level)}>
      <LevelChoice
        chosen={level}
        name={(it) => levelName(it) + (resultAt(it) ? " ✓" : "")}
        onPick={setLevel}
      />
      <label class="field">
        <span>{words.date}</span>
        <input
          type="date"
          required
          max={today()}
          value={date}
          onInput={(event) => setDate(event.currentTarget.value)}
        />
      </label>
      <p class="aside">{solved ? words.solvedIn(clockText(solved.elapsed)) : words.dailyHelp}</p>
    </StartForm>
  );
}
