import { expect, test } from "@playwright/test";
import { firstSolves, streak, summary } from "../src/play/statistics";
import type { Result } from "../src/storage/schema";
import { clockText } from "../src/text/format";

test("a streak lasts until a whole day is missed", () => {
  const days = ["2026-03-30", "2026-02-27", "2026-02-28", "2026-03-01", "2026-03-29", "2026-03-29"];
  expect(streak(days, "2026-03-30")).toEqual({ current: 2, longest: 3 });
  expect(streak(days, "2026-03-31")).toEqual({ current: 2, longest: 3 });
  expect(streak(days, "2026-04-01")).toEqual({ current: 0, longest: 3 });
});

test("only unaided games of the same kind set times", () => {
  const result = (elapsed: number, other: Partial<Result> = {}): Result => ({
    ...{ version: 1, id: "a", size: 9, variants: [], difficulty: "hard", day: "2026-01-01" },
    ...{ headStart: false, hints: 0, mistakes: 0, elapsed, ...other },
  });
  const aided = [result(1, { hints: 1 }), result(1, { headStart: true })];
  const others = [{ size: 6 }, { variants: ["killer"] }, { difficulty: "easy" }];
  const all = [result(100), result(300), ...aided, ...others.map((other) => result(1, other))];
  expect(summary(all, "9", "hard", "2026-01-01")).toMatchObject({
    solved: 4,
    best: 100,
    average: 200,
  });
});

test("a puzzle counts once, also among the first release's results", () => {
  const result = (id: string, other: Partial<Result>): Result => ({
    ...{ version: 1, id, size: 9, variants: [], difficulty: "hard", day: "2026-01-01" },
    ...{ headStart: false, hints: 0, mistakes: 0, elapsed: 100, ...other },
  });
  const daily = "2026-01-01";
  const all = [
    result("replay", { daily, elapsed: 5 }),
    result("daily", { daily }),
    result("easy", { daily, difficulty: "easy" }),
    result("game-17", { day: "2026-01-02" }),
    result("game", {}),
    result("later", { puzzle: "1..4", finishedAt: 2, elapsed: 200 }),
    result("sooner", { puzzle: "1..4", finishedAt: 1 }),
  ];
  expect(firstSolves(all).map(({ id }) => id)).toEqual(["daily", "easy", "game", "sooner"]);
});

test("times read as on a clock", () => {
  expect([999, 61_000, 3_725_000].map(clockText)).toEqual(["0:00", "1:01", "1:02:05"]);
});
