//! Puzzles and positions for the tests of techniques, hints and effort.

use super::LadderRung;
use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::{Outcome, solve};
use crate::technique::{Board, Link, Reason, Step, Technique};
use crate::{Cage, Candidate, Cell, Grid, Limit, Puzzle, Rules, Variant};

pub(crate) fn unlimited() -> Meter<'static> {
    Meter::new(Limit::unlimited(), 0)
}

pub(crate) fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(line.parse().unwrap(), Limit::default()).unwrap()
}

/// The step of one technique, whatever simpler ones there are.
pub(crate) fn search(technique: Technique, board: &Board<'_>) -> Option<Step> {
    LadderRung::of(technique)?.search(board, &mut unlimited()).unwrap()
}

/// For each classic and modern technique, a position where it applies with no candidate struck.
pub(crate) fn examples() -> impl Iterator<Item = (Technique, Puzzle)> {
    let rows = include_str!("examples.tsv").lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(technique, line)| (technique.parse().unwrap(), puzzle(line)))
}

/// Asserts that a step changes the position, agrees with the solution, and has links that hold.
pub(crate) fn check_step(puzzle: &Puzzle, board: &Board<'_>, step: &Step) {
    let is_true = |it: &Candidate| puzzle.solution().get(it.cell) == Some(it.digit);
    let is_open = |it: &Candidate| board.candidates(it.cell).contains(it.digit);
    let is_modern = matches!(LadderRung::of(step.technique), Some(LadderRung::Modern(_)));
    let mut links = step.chains.iter().flat_map(|chain| &chain.links);
    let is_sound = step.placements.len() + step.eliminations.len() > 0
        && step.placements.iter().all(|new| is_open(new) && is_true(new))
        && step.eliminations.iter().all(|gone| is_open(gone) && !is_true(gone))
        && (!is_modern || links.all(|link| holds(puzzle.rules(), board, link)));
    assert!(is_sound, "{:?}: {step:?}", puzzle.givens());
}

/// Whether a link's two candidates compete, and if it is strong, have no other competitor.
fn holds(rules: &Rules, board: &Board<'_>, link: &Link) -> bool {
    let [from, to] = [link.from[0], link.to].map(|fact| Candidate::new(fact.cell, fact.digit));
    let among =
        |cells: &[Cell]| board.candidates_in(cells.to_vec(), [to.digit].into_iter().collect());
    let rivals = match link.reason {
        Reason::House(house) => among(rules.house_cells(house)),
        Reason::Cage(cage) if !link.to.on => among(&rules.cages()[cage].cells),
        Reason::Mark(_) | Reason::Variant(_) if !link.to.on => {
            let source = rules.geometry().exclusion(from, to);
            if source.map(Reason::from) == Some(link.reason) { vec![from, to] } else { Vec::new() }
        }
        Reason::Cell => board.candidates_in([to.cell], rules.digits()),
        _ => return false,
    };
    let compete = from != to && rivals.contains(&from) && rivals.contains(&to);
    compete && link.from[0].on != link.to.on && (!link.to.on || rivals.len() == 2)
}

/// The kinds of puzzle that sweeps cover: every variant, and several sizes.
pub(crate) const KINDS: &[(usize, &[Variant])] = &[
    (9, &[]),
    (4, &[]),
    (6, &[]),
    (8, &[]),
    (12, &[]),
    (9, &[Variant::Diagonal]),
    (9, &[Variant::Windoku]),
    (7, &[Variant::Jigsaw]),
    (6, &[Variant::Killer]),
    (9, &[Variant::Killer]),
];

const JIGSAW: &str = "0001111\
                      0000211\
                      3322221\
                      3332244\
                      5533444\
                      5556644\
                      5566666";

/// A random puzzle from which no clue can be taken, as far as a short search can tell.
pub(crate) fn random(size: usize, variants: &[Variant], seed: u64) -> Puzzle {
    let mut rng = Rng::new(seed);
    let plain = variants.iter().copied().filter(|&variant| variant != Variant::Killer);
    let mut builder = Rules::builder().size(size).variants(plain);
    if variants.contains(&Variant::Jigsaw) {
        builder = builder.regions(JIGSAW.bytes());
    }
    let mut solution = full_grid(&builder.clone().build().unwrap(), &mut rng);
    if variants.contains(&Variant::Killer) {
        let rules = builder.cages(cages(&solution)).build().unwrap();
        solution = Grid::new(rules, solution.values()).unwrap();
    }
    let mut givens = solution.clone();
    let mut cells: Vec<_> = givens.rules().cells().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        givens.set(cell, None);
        if !matches!(solve(&givens, Limit::work(5_000)), Outcome::Unique(_)) {
            givens.set(cell, solution.get(cell));
        }
    }
    Puzzle::proved(givens, solution)
}

fn full_grid(rules: &Rules, rng: &mut Rng) -> Grid {
    let mut grid = Grid::empty(rules.clone());
    assert_ne!(solve(&grid, Limit::default()), Outcome::None);
    loop {
        let cell = Cell::new(rng.below(rules.cell_count()));
        let digits: Vec<_> = Board::new(&grid).candidates(cell).iter().collect();
        let Some(&digit) = rng.pick(&digits) else { continue };
        grid.set(cell, Some(digit));
        match solve(&grid, Limit::work(50_000)) {
            Outcome::Unique(solution) => return solution,
            Outcome::Multiple(_) => {}
            Outcome::None | Outcome::Unknown(_) => grid.set(cell, None),
        }
    }
}

/// Staircases of three cells, many with ends that share no house.
fn cages(solution: &Grid) -> Vec<Cage> {
    let rules = solution.rules();
    let corners = (0..rules.size() - 1).step_by(2).flat_map(|row| {
        (row / 2 % 2..rules.size() - 1).step_by(2).map(move |column| (row, column))
    });
    let cage = |(row, column)| {
        let steps = [(row, column), (row, column + 1), (row + 1, column + 1)];
        let cells = steps.map(|(row, column)| rules.cell(row, column).unwrap());
        let digits = cells.map(|cell| u32::from(solution.values()[cell.index()]));
        (digits[0] != digits[2]).then(|| Cage { sum: digits.iter().sum(), cells: cells.to_vec() })
    };
    corners.filter_map(cage).collect()
}
