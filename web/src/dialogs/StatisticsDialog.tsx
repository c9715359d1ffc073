/** Best times and streaks by level, for each kind of grid that has been played. */

import { useState } from "preact/hooks";
import { today } from "../play/calendar";
import { session } from "../play/session";
import { dailyStreak, firstSolves, gridKey, summary } from "../play/statistics";
import { results } from "../storage/collections";
import { t } from "../text";
import { clockText } from "../text/format";
import { gridName, levelName } from "../text/labels";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/Figures";
import { levels } from "./RuleChoices";

const timeText = (time: number | undefined) => (time === undefined ? "–" : clockText(time));

export function StatisticsDialog() {
  const words = t.value.statistics;
  const { label } = session.value;
  const [grid, setGrid] = useState(gridKey(label));
  const all = firstSolves(results.all());
  const grids = new Map([label, ...all].map((it) => [gridKey(it), gridName(it)]));
  const daily = dailyStreak(all, today());
  const heads = [
    t.value.start.level,
    words.solved,
    t.value.finish.best,
    words.average,
    words.streak,
  ];
  return (
    <Dialog title={words.title}>
      <Figures
        figures={[
          [words.solved, all.length],
          [words.dailyStreak, daily.current],
          [words.longest, daily.longest],
        ]}
      />
      <label class="field">
        <span>{words.grid}</span>
        <select value={grid} onChange={(event) => setGrid(event.currentTarget.value)}>
          {[...grids].map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <table class="table figures-table">
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels().map((level) => {
            const { solved, best, average, streak } = summary(all, grid, level, today());
            return (
              <tr key={level}>
                <th scope="row">{levelName(level)}</th>
                <td>{solved || "–"}</td>
                <td>{timeText(best)}</td>
                <td>{timeText(average)}</td>
                <td>{solved ? `${streak.current} (${streak.longest})` : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">{words.help}</p>
    </Dialog>
  );
}
