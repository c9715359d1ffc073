//! Positions in which a technique is at work, found by solving puzzles step by step.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudokiln::explain::{Language, explain};
use sudokiln::figure::{Figure, PieceRole};
use sudokiln::results::Position;
use sudokiln::technique::{Step, Technique};
use sudokiln::{DigitSet, Grid, HouseKind, Limit, Puzzle, Rules, Stopped};

/// So many uses of a technique are compared in the search for a clear one.
const MOST_COMPARED: usize = 24;

/// A step, and the position before it.
#[derive(Clone, Debug)]
pub(super) struct Worked {
    pub(super) givens: Grid,
    pub(super) position: Grid,
    /// A set for each cell, or none if the step can be followed without candidates.
    pub(super) candidates: Vec<DigitSet>,
    pub(super) step: Step,
    pub(super) text: String,
    /// The number of its puzzle, if the page is to name it.
    pub(super) number: Option<usize>,
}

impl Worked {
    /// One use of each technique on the way to the solution: the first that needs no candidates, or
    /// else the first of all. Hidden singles have one for each kind of house.
    pub(super) fn uses(
        puzzle: &Puzzle,
        language: Language,
        limit: Limit<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let (mut position, mut uses) = (Position::new(puzzle.givens().clone()), Vec::<Self>::new());
        let mut has_eliminated = false;
        for worded in explain(puzzle, language, limit)? {
            let step = &worded.step;
            let earlier = uses.iter().position(|it| {
                it.step.technique == step.technique && house_kind(&it.step) == house_kind(step)
            });
            if earlier.is_none_or(|at| !uses[at].candidates.is_empty()) {
                let is_plain = follows_from_digits(step, position.grid(), has_eliminated);
                let found = || Self {
                    givens: puzzle.givens().clone(),
                    position: position.grid().clone(),
                    candidates: if is_plain { Vec::new() } else { position.candidates().to_vec() },
                    step: step.clone(),
                    text: worded.text.clone(),
                    number: None,
                };
                match earlier {
                    None => uses.push(found()),
                    Some(at) if is_plain => uses[at] = found(),
                    Some(_) => {}
                }
            }
            position.apply(step);
            has_eliminated |= !step.eliminations.is_empty();
        }
        Ok(uses)
    }

    /// The candidates to show with the step. Cages and other marks leave little room, so there only
    /// the cells that the step involves show theirs, provided that the step names them all.
    pub(super) fn relevant_candidates(&self) -> Vec<DigitSet> {
        let (rules, step) = (self.givens.rules(), &self.step);
        let is_crowded = rules.variants().iter().any(|variant| variant.has_marks());
        let is_local = step.chains.is_empty()
            && (step.houses.len() + step.cages.len() + step.marks.len() > 0
                || step.technique == Technique::NakedSingle);
        if !(is_crowded && is_local) {
            return self.candidates.clone();
        }
        let mut involved: BTreeSet<_> = step.cells.iter().copied().collect();
        involved
            .extend(step.houses.iter().chain(&step.cover).flat_map(|&it| rules.house_cells(it)));
        involved.extend(step.cages.iter().flat_map(|&cage| &rules.cages()[cage].cells));
        involved.extend(step.marks.iter().flat_map(|&mark| &rules.marks()[mark].cells));
        involved.extend(step.groups.iter().flat_map(|group| &group.cells));
        involved.extend(step.eliminations.iter().map(|gone| gone.cell));
        let cells = rules.cells().zip(&self.candidates);
        cells
            .map(|(cell, &all)| if involved.contains(&cell) { all } else { DigitSet::EMPTY })
            .collect()
    }

    /// Its conclusions alone, such as "r2c1 ≠ 2, r8c2 ≠ 2".
    pub(super) fn conclusions(&self) -> String {
        let signed = [(&self.step.placements, '='), (&self.step.eliminations, '≠')];
        let rules = self.givens.rules();
        let each = signed.iter().flat_map(|&(all, sign)| {
            all.iter().map(move |it| {
                format!("{}\u{a0}{sign}\u{a0}{}", rules.label(it.cell), it.digit.symbol())
            })
        });
        each.collect::<Vec<_>>().join(", ")
    }

    /// Ranks examples, with the clearest lowest. It prefers an ordinary grid, then a step without
    /// candidates, then a single with up to three blocking digits, and then few words.
    fn obscurity(&self) -> impl Ord + use<> {
        let blockers = Figure::of_blockers(&self.position, &self.step).pieces;
        let frames = blockers.iter().filter(|it| it.role == PieceRole::Apart).count();
        (
            oddity(self.givens.rules()),
            !self.candidates.is_empty(),
            Reverse(frames.min(3)),
            self.text.len(),
        )
    }
}

/// The kind of house in which a hidden single lies. Other steps have none.
fn house_kind(step: &Step) -> Option<HouseKind> {
    step.houses.first().filter(|_| step.technique == Technique::HiddenSingle).map(|it| it.kind)
}

/// Whether the digits of `position` and the marks explain `step` without any earlier elimination.
fn follows_from_digits(step: &Step, position: &Grid, has_eliminated: bool) -> bool {
    let rules = position.rules();
    let seen =
        |cell| rules.peers(cell).iter().filter_map(|&it| position.get(it)).collect::<DigitSet>();
    match (step.technique, &step.placements[..], &step.houses[..]) {
        (Technique::FullHouse | Technique::CageSum, ..) => true,
        (Technique::InnieOutie, [_], _) => step.eliminations.is_empty(),
        (Technique::MarkSingle, ..) => !has_eliminated,
        (Technique::NakedSingle, [placed], _) => seen(placed.cell).len() + 1 == rules.size(),
        (Technique::HiddenSingle, [placed], [house]) => {
            rules.house_cells(*house).iter().all(|&cell| {
                cell == placed.cell
                    || position.get(cell).is_some()
                    || seen(cell).contains(placed.digit)
            })
        }
        _ => false,
    }
}

/// Ranks rules by how far they are from those of an ordinary Sudoku.
fn oddity(rules: &Rules) -> (bool, usize, bool) {
    (rules.cell_count() > 81, rules.variants().len(), rules.size() != 9)
}

/// Chooses the positions of a lesson, so that its hidden singles lie in boxes, rows and columns alike.
#[derive(Default)]
pub(super) struct Variety(Vec<Option<HouseKind>>);

impl Variety {
    /// The use of `technique` among `uses` whose kind of house has been chosen least often.
    pub(super) fn choose(&mut self, uses: &[Worked], technique: Technique) -> Option<Worked> {
        let rank = |worked: &&Worked| {
            let kind = house_kind(&worked.step);
            // The last few choices are enough to take turns, however long the lesson is.
            let recent = self.0.iter().rev().take(5).filter(|&&other| other == kind).count();
            (!worked.candidates.is_empty(), recent)
        };
        let chosen = uses.iter().filter(|it| it.step.technique == technique).min_by_key(rank)?;
        self.0.push(house_kind(&chosen.step));
        Some(chosen.clone())
    }
}

/// The clearest example so far of each technique that some puzzles need.
#[derive(Default)]
pub(super) struct Survey(BTreeMap<Technique, Clearest>);

struct Clearest {
    example: Worked,
    /// How many examples it has been compared with.
    rivals: usize,
}

impl Survey {
    /// Takes in the `uses` of the puzzle with this `number`.
    pub(super) fn add(&mut self, number: usize, uses: &[Worked]) {
        for found in uses.iter().filter(|it| it.step.technique != Technique::Reveal) {
            let numbered = || Worked { number: Some(number), ..found.clone() };
            let best = (self.0.entry(found.step.technique))
                .or_insert_with(|| Clearest { example: numbered(), rivals: 0 });
            let is_more_ordinary =
                oddity(found.givens.rules()) < oddity(best.example.givens.rules());
            if best.rivals < MOST_COMPARED || is_more_ordinary {
                best.rivals += 1;
                if found.obscurity() < best.example.obscurity() {
                    best.example = numbered();
                }
            }
        }
    }

    /// The examples from the simplest technique up, with those that only variants have at the end.
    pub(super) fn finish(self) -> Vec<Worked> {
        let mut all: Vec<_> = self.0.into_values().map(|best| best.example).collect();
        all.sort_by_key(|worked| !worked.step.technique.variants().is_empty());
        all
    }
}
