/** A game in play: all the state behind an interface. The engine holds it; this class is its handle. */

import {
  BOOLEAN,
  type Checks,
  check,
  checkOptions,
  FUNCTION,
  integer,
  invalid,
  listOf,
  NUMBER,
  OBJECT,
  TEXT,
} from "./check.js";
import { perform, sharedInstance } from "./engine.js";
import type { Instance } from "./instance.js";
import { camelCased, messageOf, simpleJob } from "./job.js";
import type { Comparison } from "./names.js";
import type {
  ClockOptions,
  GameOptions,
  HintPart,
  LanguageOptions,
  PuzzleInput,
} from "./options.js";
import { LANGUAGE, languageOf, READ, reading, TIME } from "./settings.js";
import type { Action, Figure, GameState, RecordWith, StagedHint } from "./types.js";

const CLOCK: Checks<ClockOptions> = { ...TIME, clock: FUNCTION };
const GAME: Checks<GameOptions> = { ...READ, ...CLOCK };
const PART: Checks<HintPart> = { step: integer(0, 2 ** 16), line: integer(0, 2 ** 16) };
const ACTION: Checks<{
  action: string;
  cells?: readonly number[];
  digit?: number;
  colour?: number;
}> = {
  action: TEXT,
  cells: listOf("an array of cell numbers", integer(0, 2 ** 16 - 1)),
  digit: integer(1, 25),
  colour: integer(0, 255),
};

interface Handle {
  instance: Instance;
  number: number;
}

interface Extras {
  timeout?: number | undefined;
  /** The number of a second game. */
  other?: number;
}

/** Takes the place of the puzzle when `Game.load` calls the constructor. */
class Saved {
  constructor(readonly text: string) {}
}

let forgotten: FinalizationRegistry<Handle> | undefined;

function release({ instance, number }: Handle): void {
  perform(simpleJob(messageOf(`game dispose ${number}`, {})), instance);
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export class Game {
  /** The givens, the rules and the solution, with the level and seed if the game began with them. */
  readonly record: RecordWith<"solution">;
  // These fields are not #private, because such fields fail behind the proxies of Vue and similar frameworks.
  private readonly clock: () => number;
  private readonly listeners = new Set<(state: GameState) => void>();
  private handle: Handle | undefined;
  private snapshot: GameState | undefined;

  /** Starts a game and its timer. The puzzle must have exactly one solution. */
  constructor(input: PuzzleInput, options?: GameOptions) {
    const { clock = () => Date.now(), ...read } = checkOptions(options, GAME);
    this.clock = clock;
    const job =
      input instanceof Saved
        ? simpleJob(messageOf("game load", {}, read.timeout, input.text))
        : reading("game new", input, read, { now: this.now() });
    const instance = sharedInstance();
    const finish = (parts: unknown[]) => parts as [RecordWith<"solution">, number];
    const [record, number] = perform({ ...job, finish }, instance);
    this.record = record;
    this.handle = Object.freeze({ instance, number });
    // Without a registry, as in a mini-program, only `dispose` frees a game.
    if (typeof FinalizationRegistry === "function") forgotten ??= new FinalizationRegistry(release);
    forgotten?.register(this, this.handle, this.handle);
  }

  /** Checks a save and returns its game, paused. */
  static load(save: string, options?: ClockOptions): Game {
    check("the save", save, TEXT);
    return new Game(new Saved(save) as unknown as PuzzleInput, checkOptions(options, CLOCK));
  }

  /** A frozen snapshot, which stays the same object until the game changes. */
  get state(): GameState {
    this.snapshot ??= deepFreeze(this.readState());
    return this.snapshot;
  }

  /**
   * Calls `listener` whenever `state` has changed, until the returned function is called. It may be
   * passed on without its game, as to React's `useSyncExternalStore`.
   */
  readonly subscribe = (listener: (state: GameState) => void): (() => void) => {
    check("the listener", listener, FUNCTION);
    // The wrapper lets one function subscribe twice, and end each subscription separately.
    const entry = (state: GameState) => listener(state);
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  };

  /** Makes a move, and tells whether it changed anything. One that does resumes a paused timer. */
  play(action: Action): boolean {
    check("the action", action, OBJECT);
    const changed = this.ask<boolean>("play", {
      ...checkOptions(action, ACTION),
      now: this.now(),
    });
    if (changed) this.announce();
    return changed;
  }

  /** Shows the first stage of a hint, or the next stage of the one on show. */
  hint(options?: LanguageOptions): StagedHint {
    const { lang, timeout } = checkOptions(options, LANGUAGE);
    return this.change("hint", { lang: languageOf(lang) }, { timeout }).hint as StagedHint;
  }

  /** What the hint on show has told so far, to paint over the layout's figure. */
  hintFigure(part?: HintPart): Figure | null {
    return this.ask("hint_figure", checkOptions(part, PART));
  }

  /** The milliseconds played. They never fall, even if the clock is set back. */
  elapsed(): number {
    return this.ask("elapsed", { now: this.now() });
  }

  pause(): void {
    this.change("pause", { now: this.now() });
  }

  resume(): void {
    this.change("resume", { now: this.now() });
  }

  /** Sets whether later entries take their digit out of their peers' notes. */
  setAutoClear(on: boolean): void {
    check("on", on, BOOLEAN);
    this.change("set_auto_clear", { on });
  }

  /** Makes the present position the start: undoing stops there, and a restart comes back to it. */
  keepAsStart(): void {
    this.change("keep_as_start", {});
  }

  /** How this game stands to another copy, such as a save from another device, by their moves. */
  compare(other: Game): Comparison {
    return this.ask("compare", {}, { other: this.numberOf(other) });
  }

  /** Raises the time, hints and mistakes of an unfinished game to those of another copy. */
  mergeTotals(other: Game): void {
    const number = this.numberOf(other);
    // The other game may have a different clock, so it must bring its own time up to date.
    other.elapsed();
    this.change("merge_totals", { now: this.now() }, { other: number });
  }

  /** The puzzle, marks, history and time as versioned JSON, without the solution. */
  save(): string {
    return this.ask("save", { now: this.now() });
  }

  /** Frees the game's memory now, rather than after garbage collection. It can no longer be used. */
  dispose(): void {
    if (this.handle === undefined) return;
    forgotten?.unregister(this.handle);
    release(this.handle);
    this.listeners.clear();
    this.handle = undefined;
    this.snapshot = undefined;
  }

  private numberOf(other: Game): number {
    check("the other game", other, ["a Game", (value) => value instanceof Game]);
    if (other.handle === undefined) throw invalid("the other game was disposed of");
    if (this.handle && other.handle.instance !== this.handle.instance) {
      throw invalid("one of the games is from before the engine was restarted; load its save");
    }
    return other.handle.number;
  }

  private now(): number {
    const { clock } = this;
    const now = clock();
    check("the clock's reading", now, NUMBER);
    return Math.min(Math.max(Math.round(now), 0), Number.MAX_SAFE_INTEGER);
  }

  private readState(): GameState {
    return camelCased(this.ask("state"));
  }

  private ask<Result>(name: string, values = {}, { timeout, other }: Extras = {}): Result {
    if (this.handle === undefined) throw invalid("this game was disposed of");
    const { instance, number } = this.handle;
    const message = messageOf(`game ${name} ${number} ${other ?? ""}`, values, timeout);
    return perform(simpleJob<Result>(message), instance);
  }

  /** Makes a call that may change the state. It returns the new state, even if a listener changes it. */
  private change(name: string, values: object, extras?: Extras): GameState {
    const before = this.state;
    this.ask(name, values, extras);
    const after = this.readState();
    if (JSON.stringify(after) === JSON.stringify(before)) return before;
    this.announce(deepFreeze(after));
    return after;
  }

  private announce(state?: GameState): void {
    this.snapshot = state;
    for (const listener of [...this.listeners]) {
      // An earlier listener may have removed it, or changed the game again.
      if (this.listeners.has(listener)) listener(this.state);
    }
  }
}
