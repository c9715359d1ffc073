/** Chooses what to draw of a hint, so that no stage gives away the next. */

import type { Candidate, Fact, House, Layout, StagedHint, Step } from "sudokiln";

export type MarkKind = "plain" | "pattern" | "on" | "off" | "gone";

export interface Mark extends Candidate {
  kind: MarkKind;
}

export interface Picture {
  /** The cells of each house or cage in which to look. */
  areas: number[][];
  /** The cells of each house on which the pattern acts. */
  covers: number[][];
  /** The pattern's cells, and those among them that stand apart, such as a pivot or a fin. */
  cells: number[];
  special: number[];
  wrong: number[];
  /** The digit whose other places leave it one cell in the house. */
  scanned?: number;
  marks: Mark[];
  placements: Candidate[];
  links: { from: Fact; to: Fact }[];
}

type Candidates = readonly (readonly number[])[];

const APART = new Set(["pivot", "fin", "roof", "outie", "conflict"]);

export function pictureOf(
  hint: StagedHint,
  stepIndex: number,
  layout: Layout,
  candidates: () => Candidates,
): Picture {
  const picture: Picture = {
    areas: cellsOfHouses(hint.houses, layout),
    covers: [],
    cells: [],
    special: [],
    wrong: [],
    marks: [],
    placements: [],
    links: [],
  };
  const step = hint.steps[stepIndex];
  if (!step) {
    if (hint.stage < 3) return picture;
    const marks = hint.kind === "missing-note" ? marked(hint.mistakes, "on") : [];
    return { ...picture, marks, wrong: hint.mistakes.map(({ cell }) => cell) };
  }

  const cages = (step.cages ?? []).map((index) => layout.cages[index]?.cells ?? []);
  if (picture.areas.length === 0) picture.areas = cages;
  if (hint.stage === 1) return picture;

  const cells = patternCells(step);
  // The pattern of a single is its answer.
  if (hint.stage === 2) return step.placements.length > 0 ? picture : { ...picture, cells };

  const links = (step.chains ?? []).flatMap((chain) =>
    chain.links.flatMap(({ from: [from], to }) => (from ? { from, to } : [])),
  );
  return {
    ...picture,
    areas: [...cellsOfHouses(step.houses ?? [], layout), ...cages],
    covers: cellsOfHouses(step.cover ?? [], layout),
    cells,
    special: specialCells(step),
    scanned: step.technique === "hidden-single" ? step.placements[0]?.digit : undefined,
    marks: marksOf(step, hint.steps.slice(0, stepIndex), candidates),
    placements: step.placements,
    links,
  };
}

function cellsOfHouses(houses: House[], layout: Layout): number[][] {
  return layout.houses
    .filter((house) => houses.some((it) => it.kind === house.kind && it.index === house.index))
    .map((house) => house.cells);
}

function factsOf(step: Step): Fact[] {
  return (step.chains ?? []).flatMap(({ start, links }) => [start, ...links.map(({ to }) => to)]);
}

function patternCells(step: Step): number[] {
  const named = [...(step.cells ?? []), ...(step.groups ?? []).flatMap((group) => group.cells)];
  return [...new Set(named.length > 0 ? named : factsOf(step).map(({ cell }) => cell))];
}

/** Of two colours or two sets, the second stands apart. */
function specialCells({ groups = [] }: Step): number[] {
  const second = groups.filter(({ role }) => role === "colour" || role === "set").slice(1, 2);
  return [...groups.filter(({ role }) => APART.has(role)), ...second].flatMap((it) => it.cells);
}

function marked(candidates: Candidate[], kind: MarkKind): Mark[] {
  return candidates.map(({ cell, digit }) => ({ cell, digit, kind }));
}

/** One mark for each candidate involved, whether or not the player has noted it. */
function marksOf(step: Step, earlier: Step[], candidates: () => Candidates): Mark[] {
  const facts = factsOf(step);
  if (step.eliminations.length === 0 && facts.length === 0) return [];
  const key = ({ cell, digit }: Candidate) => `${cell} ${digit}`;
  const struck = new Set(earlier.flatMap((it) => it.eliminations).map(key));
  const isOfPattern = ({ cell, digit }: Candidate) =>
    facts.length === 0 &&
    (step.digits?.includes(digit) ||
      step.groups?.some((group) => group.cells.includes(cell) && group.digits.includes(digit)));
  const present = patternCells(step)
    .flatMap((cell) => (candidates()[cell] ?? []).map((digit) => ({ cell, digit })))
    .filter((candidate) => !struck.has(key(candidate)));
  const layers = [
    ...marked(present, "plain"),
    ...marked(present.filter(isOfPattern), "pattern"),
    ...facts.flatMap((fact) => marked([fact], fact.on ? "on" : "off")),
    ...marked(step.eliminations, "gone"),
  ];
  const isPlaced = (mark: Mark) => step.placements.some(({ cell }) => cell === mark.cell);
  const topmost = [...new Map(layers.map((mark) => [key(mark), mark])).values()];
  return topmost.filter((mark) => mark.kind !== "plain" || !isPlaced(mark));
}
