/** The jobs that `bench/suites/js.py` times: probe.js JOB [LEVEL] COUNT. Each prints lines. */

import { SudokuCreator } from "@algorithm.ts/sudoku";
import * as sudokiln from "sudokiln";

const [job = "", ...words] = process.argv.slice(2);
const count = Number(words.at(-1));
const MINIMAL = { minimal: true, rate: false };

/** @template T @param {() => T} make */
const repeat = (make) => Array.from({ length: count }, make);

/** The peer's hardest setting tries to remove every clue, which leaves a minimal puzzle. */
function peer() {
  const creator = new SudokuCreator({ childMatrixWidth: 3 });
  return repeat(() =>
    creator
      .createSudoku(1)
      .puzzle.map((value) => ".123456789"[value + 1])
      .join(""),
  );
}

/** Prints the milliseconds and the puzzle of each call. */
function level() {
  const difficulty = /** @type {sudokiln.Difficulty} */ (words[0]);
  return repeat(() => {
    const start = performance.now();
    const { puzzle } = sudokiln.generate({ difficulty });
    return `${performance.now() - start} ${puzzle}`;
  });
}

/** Prints the bytes in use after a tenth of a mixture of calls, and after them all. */
function memory() {
  const { puzzle } = sudokiln.generate({ seed: "memory" });
  const game = new sudokiln.Game(puzzle);
  const calls = [
    () => sudokiln.generate({ ...MINIMAL, size: 4 }),
    () => sudokiln.solve(puzzle),
    () => sudokiln.countSolutions(sudokiln.toRows(puzzle)),
    () => sudokiln.format(puzzle, "jsonl"),
    () => sudokiln.hint(puzzle),
    () => game.play({ action: "fill-notes" }) && game.play({ action: "undo" }),
    () => new sudokiln.Game(puzzle).dispose(),
    () => sudokiln.rate("1..4.4....1.2..3"),
    () => sudokiln.rate("no puzzle"),
  ];
  return [count / 10, count - count / 10].map((share) => {
    for (let done = 0; done < share; done++) {
      try {
        (done % 100 === 0 ? () => sudokiln.generate(MINIMAL) : calls[done % calls.length])?.();
      } catch (error) {
        if (!(error instanceof sudokiln.SudokilnError && error.code === "unreadable")) throw error;
      }
    }
    // The second collection frees the buffers that the first found dead.
    globalThis.gc?.();
    globalThis.gc?.();
    // WebAssembly's memory is part of `external`.
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  });
}

/** @type {Record<string, () => unknown[]>} */
const JOBS = {
  batch: () => sudokiln.generateMany(count, MINIMAL).map(({ puzzle }) => puzzle),
  single: () => repeat(() => sudokiln.generate(MINIMAL).puzzle),
  peer,
  level,
  memory,
};
process.stdout.write(`${JOBS[job]?.().join("\n")}\n`);
