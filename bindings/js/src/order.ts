/** The jobs that generate puzzles. */

import {
  BOOLEAN,
  type Checks,
  check,
  checkOptions,
  either,
  integer,
  invalid,
  isObject,
  listOf,
  NUMBER,
  OBJECT,
  TEXT,
  U32_MAX,
} from "./check.js";
import { textOf } from "./input.js";
import type { Message } from "./instance.js";
import { type Job, messageOf, simpleJob } from "./job.js";
import type {
  DailyOptions,
  GenerateManyOptions,
  GenerateOptions,
  PuzzleInput,
  RequestOptions,
  SeedOptions,
} from "./options.js";
import { ATTEMPTS, PUZZLES, RULES, SEED } from "./settings.js";
import type { GeneratedRecord } from "./types.js";

const SPAN = 'a number, a pair [min, max] or text such as "24..28"';
const CLUES = integer(0, U32_MAX);

const REQUEST: Checks<RequestOptions> = {
  ...RULES,
  difficulty: TEXT,
  symmetry: TEXT,
  rating: either(SPAN, NUMBER, listOf(SPAN, NUMBER, 2), TEXT),
  technique: TEXT,
  clues: either(SPAN, CLUES, listOf(SPAN, CLUES, 2), TEXT),
  allGiven: BOOLEAN,
  all_given: BOOLEAN,
  minimal: BOOLEAN,
  attempts: ATTEMPTS,
  pattern: TEXT,
  template: either("text or a record", TEXT, OBJECT),
  full: BOOLEAN,
  generator: integer(0, U32_MAX),
  rate: BOOLEAN,
  effort: BOOLEAN,
};
const ONE: Checks<GenerateOptions> = { ...REQUEST, index: integer(0), seed: SEED };
const MANY: Checks<GenerateManyOptions> = {
  ...REQUEST,
  seed: SEED,
  start: integer(0),
  distinct: BOOLEAN,
  repeats: BOOLEAN,
  exclude: PUZZLES,
};

function order(name: string, options: RequestOptions & SeedOptions, values?: object): Message {
  const { timeout, seed, allGiven, template, ...wishes } = options;
  const drawing = template === undefined ? undefined : textOf(template as PuzzleInput);
  const respelled = {
    seed: seed?.toString(),
    all_given: allGiven ?? options.all_given,
    template: drawing,
  };
  return messageOf(name, { ...wishes, ...respelled, ...values }, timeout);
}

export function generate(options?: GenerateOptions): Job<GeneratedRecord> {
  return simpleJob(order("generate", checkOptions(options, ONE)));
}

export function generateMany(count: number, options?: GenerateManyOptions): Job<GeneratedRecord[]> {
  check("the count", count, integer(0, U32_MAX));
  const wishes = checkOptions(options, MANY);
  if (count - 1 > Number.MAX_SAFE_INTEGER - (wishes.start ?? 0))
    throw invalid(`indices end at ${Number.MAX_SAFE_INTEGER}`);
  const message = order("generate_many", wishes, { count, exclude: wishes.exclude?.map(textOf) });
  return { message, total: count, finish: (parts) => parts.flat() as GeneratedRecord[] };
}

type Day = string | Date | undefined;

/** Sorts the arguments of `daily`, whose date may be left out before the options. */
export function dayAndOptions<Options>(
  first: Day | Options,
  second: Options | undefined,
): [Day, Options | undefined] {
  const areOptions = second === undefined && isObject(first) && !isDate(first);
  return areOptions ? [undefined, first as Options] : [first as Day, second];
}

export function daily(date: Day, options?: DailyOptions): Job<GeneratedRecord> {
  const day = isDate(date) ? localDay(date) : (date ?? localDay(new Date()));
  check("the date", day, either("a Date or a string such as 2027-01-31", TEXT));
  return simpleJob(order("daily", checkOptions(options, ONE), { date: day }));
}

/** Unlike `instanceof`, this knows the dates of other frames. */
function isDate(value: unknown): value is Date {
  return Object.prototype.toString.call(value) === "[object Date]";
}

function localDay(date: Date): string {
  if (Number.isNaN(date.getTime())) return "Invalid Date";
  const pad = (value: number, digits: number) => String(value).padStart(digits, "0");
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1, 2)}-${pad(date.getDate(), 2)}`;
}
