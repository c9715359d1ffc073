//! The picture of a step: tinted houses and cells, marked candidates, and the links between them.

use std::collections::{BTreeMap, BTreeSet};

use sudokiln::technique::{Fact, Group, Role, Step};
use sudokiln::{Candidate, Cell, DigitSet, Rules};

use super::Frame;
use crate::scene::{Anchor, Colour, Look, Path, Pen, Point, Scene, Segment};

const HOUSE: Colour = Colour([226, 238, 252]);
const COVER: Colour = Colour([254, 238, 226]);
const CELL: Colour = Colour([255, 246, 191]);
/// The cells of groups, in turn.
const GROUPS: [Colour; 3] = [Colour([233, 222, 250]), Colour([208, 242, 236]), CELL];

const PATTERN: Colour = Colour([142, 193, 250]);
const OPPOSITE: Colour = Colour([252, 200, 108]);
const PLACED: Colour = Colour([126, 217, 150]);
const STRUCK: Colour = Colour([253, 176, 176]);
const PLACED_INK: Colour = Colour([17, 122, 56]);
const STRIKE_INK: Colour = Colour([200, 30, 30]);
const LINK_INK: Colour = Colour([60, 76, 160]);

/// What to pick out on a board. The default is nothing.
#[derive(Default)]
pub(crate) struct Evidence {
    pub(crate) tints: BTreeMap<Cell, Colour>,
    discs: BTreeMap<Candidate, Colour>,
    /// From, to, and whether it is strong.
    links: BTreeSet<(Candidate, Candidate, bool)>,
}

impl Evidence {
    /// Whatever of `step` lies outside the grid is left out.
    pub(crate) fn of(step: &Step, rules: &Rules, candidates: &[DigitSet]) -> Self {
        let mut evidence = Self::default();
        evidence.add_houses(step, rules);
        // A chain passes through its cells, and uses only some of their digits.
        if step.chains.is_empty() {
            evidence.add_cells(&step.cells, CELL, step.digits, PATTERN, candidates);
        }
        evidence.add_chains(step);
        for (place, group) in step.groups.iter().enumerate() {
            let (tint, disc) = colours_of(group, place);
            evidence.add_cells(&group.cells, tint, group.digits, disc, candidates);
        }
        evidence.discs.extend(step.eliminations.iter().map(|&candidate| (candidate, STRUCK)));
        evidence.discs.extend(step.placements.iter().map(|&candidate| (candidate, PLACED)));
        let exists = |it: &Candidate| {
            it.cell.index() < rules.cell_count() && rules.digits().contains(it.digit)
        };
        evidence.discs.retain(|candidate, _| exists(candidate));
        evidence.links.retain(|(from, to, _)| from != to && exists(from) && exists(to));
        evidence
    }

    fn add_houses(&mut self, step: &Step, rules: &Rules) {
        for (houses, tint) in [(&step.cover, COVER), (&step.houses, HOUSE)] {
            let cells = houses.iter().flat_map(|&house| rules.house_cells(house));
            self.tints.extend(cells.map(|&cell| (cell, tint)));
        }
        let cages = step.cages.iter().filter_map(|&cage| rules.cages().get(cage));
        self.tints.extend(cages.flat_map(|cage| &cage.cells).map(|&cell| (cell, GROUPS[1])));
    }

    fn add_cells(
        &mut self,
        cells: &[Cell],
        tint: Colour,
        digits: DigitSet,
        disc: Colour,
        candidates: &[DigitSet],
    ) {
        for &cell in cells {
            self.tints.insert(cell, tint);
            let present = candidates.get(cell.index()).copied().unwrap_or_default() & digits;
            self.discs.extend(present.iter().map(|digit| (Candidate::new(cell, digit), disc)));
        }
    }

    fn add_chains(&mut self, step: &Step) {
        let candidate = |fact: Fact| Candidate::new(fact.cell, fact.digit);
        for chain in &step.chains {
            self.tints.insert(chain.start.cell, CELL);
            for fact in [chain.start].into_iter().chain(chain.links.iter().map(|link| link.to)) {
                self.discs.entry(candidate(fact)).or_insert(if fact.on {
                    PATTERN
                } else {
                    OPPOSITE
                });
            }
            // Only the most direct cause of each fact: all of them would bury the grid.
            let causes = chain.links.iter().filter_map(|link| Some((*link.from.first()?, link.to)));
            self.links.extend(causes.map(|(from, to)| (candidate(from), candidate(to), to.on)));
        }
    }

    pub(super) fn tint(&self, cell: Cell) -> Colour {
        self.tints.get(&cell).copied().unwrap_or(Colour::WHITE)
    }

    pub(super) fn marks(&self, candidate: Candidate) -> bool {
        self.discs.contains_key(&candidate)
    }

    /// Draws what lies under the candidates. Without candidates there are only placements to show.
    pub(super) fn draw(&self, frame: &Frame<'_>, has_candidates: bool, scene: &mut Scene) {
        if !has_candidates {
            for (placed, _) in self.discs.iter().filter(|&(_, &colour)| colour == PLACED) {
                let look = Look { colour: PLACED_INK, ..Look::bold(frame.digit_size()) };
                let middle = frame.middle(placed.cell);
                scene.text(placed.digit.symbol(), middle, Anchor::Middle, look);
            }
            return;
        }
        let radius = frame.pitch() * 0.5;
        for &(from, to, is_strong) in &self.links {
            draw_link(frame.candidate(from), frame.candidate(to), radius, is_strong, scene);
        }
        for (&candidate, &colour) in &self.discs {
            let (x, y) = frame.candidate(candidate);
            scene.fill(Path::circle((x, y), radius), colour);
            // So that the two conclusions stand out without colour too.
            if colour == STRUCK {
                let reach = radius * 0.9;
                let strike = Path::line((x - reach, y + reach), (x + reach, y - reach));
                scene.stroke(strike, Pen::solid(STRIKE_INK, radius * 0.11));
            } else if colour == PLACED {
                scene.stroke(Path::circle((x, y), radius), Pen::solid(PLACED_INK, radius * 0.18));
            }
        }
    }
}

/// The tint of a group's cells and the colour of its candidates.
fn colours_of(group: &Group, place: usize) -> (Colour, Colour) {
    match group.role {
        Role::Pincer => (CELL, PATTERN),
        Role::Pivot => (GROUPS[0], PATTERN),
        Role::Fin | Role::Roof => (GROUPS[0], OPPOSITE),
        Role::Colour => (GROUPS[place % 2], [PATTERN, OPPOSITE][place % 2]),
        _ => (GROUPS[place % GROUPS.len()], PATTERN),
    }
}

/// An arrow between two discs. It bows, to pass the candidates that lie in line with them.
fn draw_link(from: Point, to: Point, radius: f32, is_strong: bool, scene: &mut Scene) {
    let (length, (across, down)) = way(from, to);
    let is_short = length < radius * 3.5;
    let bow = if is_short { radius * 2.4 } else { (length * 0.13).clamp(radius, radius * 3.2) };
    let control = |share: f32| {
        let ahead = length * share;
        (from.0 + across * ahead + down * bow, from.1 + down * ahead - across * bow)
    };
    let [first, second] = if is_short { [0.0, 1.0] } else { [0.3, 0.7] }.map(control);
    let (leaving, back) = (way(from, first).1, way(to, second).1);
    let start = (from.0 + leaving.0 * radius, from.1 + leaving.1 * radius);
    let head = |behind: f32, aside: f32| {
        let (behind, aside) = (behind * radius, aside * radius);
        (to.0 + back.0 * behind - back.1 * aside, to.1 + back.1 * behind + back.0 * aside)
    };
    let shaft = Path(vec![Segment::Move(start), Segment::Curve([first, second, head(1.7, 0.0)])]);
    let dashes = (!is_strong).then_some([radius * 0.5, radius * 0.36]);
    scene.stroke(shaft, Pen { colour: LINK_INK, width: radius * 0.17, dashes });
    scene.fill(Path::polygon(&[head(1.0, 0.0), head(1.85, 0.36), head(1.85, -0.36)]), LINK_INK);
}

/// The distance and the direction from one point to another.
fn way(from: Point, to: Point) -> (f32, Point) {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    // Unlike `hypot`, a square root is the same on every platform.
    let length = (across * across + down * down).sqrt();
    (length, (across / length, down / length))
}
