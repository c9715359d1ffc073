//! A small example of each rule, cut from a generated solution so that it is true.

use std::sync::OnceLock;

use super::{Canvas, Figure, Layer, PieceRole};
use crate::generate::{Generator, Request};
use crate::model::Source;
use crate::{Cell, Grid, HouseKind, Limit, Mark, Rules, Variant};

/// The smallest size that shows most rules well, and the one that every rule has.
const SIZES: [usize; 2] = [6, 9];
/// Marks are added until there are this many, or until they cover this many cells.
const MOST_MARKS: usize = 6;
const MOST_CELLS: usize = 12;

/// A few marks of one rule with digits that obey them. For a rule without marks it has one cell and
/// those that the rule ties to it. For overlapping grids it has no digits, and one grid is outlined.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Example {
    /// The digits to show. It is no puzzle: it has many solutions.
    pub grid: Grid,
    /// The drawing to show them on. If the rule draws nothing, their cells are tinted.
    pub figure: Figure,
}

impl Example {
    /// The example of `variant`. The first call makes it, in a few milliseconds.
    pub fn of(variant: Variant) -> &'static Self {
        static MADE: [OnceLock<Example>; Variant::ALL.len()] =
            [const { OnceLock::new() }; Variant::ALL.len()];
        MADE[variant as usize].get_or_init(|| {
            if variant.overlaps() {
                return Self::of_layout(variant);
            }
            let solution = SIZES.into_iter().find_map(|size| solution(variant, size));
            let solution = solution.expect("every rule is generated on 9x9");
            if variant.has_marks() { Self::of_marks(&solution) } else { Self::of_a_cell(&solution) }
        })
    }

    fn of_layout(layout: Variant) -> Self {
        let own = [[0, 3], [3, 6], [6, 0]].into_iter().filter(|_| layout == Variant::Overlap);
        let rules = Rules::builder()
            .variant(layout)
            .grids(own)
            .build()
            .expect("every layout has 9x9 grids");
        let mut canvas = Canvas::of(&rules);
        let first: Vec<_> = rules.shape().cells_in(0).collect();
        canvas.line(Layer::Clues, PieceRole::Ink, canvas.around(&first, 0.0), 0.45);
        Self { grid: Grid::empty(rules.clone()), figure: canvas.finish() }
    }

    fn of_marks(solution: &Grid) -> Self {
        let rules = few_marks(solution.rules());
        let marks: Vec<_> = rules.all_marks().collect();
        // A mark may speak of cells that it does not list, such as its neighbours.
        let constraints = rules.geometry().constraints().iter();
        let tied = constraints.filter(|it| !matches!(it.source, Source::Variant(_)));
        let shown =
            marks.iter().flat_map(Mark::all_cells).chain(tied.flat_map(|it| it.cells.to_vec()));
        Self { grid: showing(solution, &rules, shown), figure: Figure::of(&rules) }
    }

    fn of_a_cell(solution: &Grid) -> Self {
        let (rules, geometry) = (solution.rules(), solution.rules().geometry());
        let focus = rules.cell(2, 2).expect("a grid has at least four rows");
        let usual = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let houses = rules.houses().iter().filter(|house| !usual.contains(&house.kind));
        let groups = (houses.map(|&house| rules.house_cells(house)))
            .chain(geometry.distinct().iter().map(|group| &group.cells[..]))
            .chain(geometry.constraints().iter().map(|constraint| &constraint.cells[..]));
        let tied: Vec<_> = groups.filter(|it| it.contains(&focus)).flatten().copied().collect();
        let mut canvas = Canvas::of(rules);
        if rules.box_shape().is_some() && canvas.pieces.iter().all(|it| it.layer == Layer::Grid) {
            canvas.fill(Layer::Tint, PieceRole::Pattern, canvas.around(&tied, 0.0));
            canvas.line(Layer::Tint, PieceRole::Apart, canvas.around(&[focus], 0.09), 0.08);
        }
        Self { grid: showing(solution, rules, tied.into_iter()), figure: canvas.finish() }
    }
}

fn solution(variant: Variant, size: usize) -> Option<Grid> {
    let variants = vec![variant];
    let request = Request { size: Some(size), variants, full: true, ..Request::default() };
    let puzzle = Generator::new(&request, "example").ok()?.puzzle(0, Limit::default()).ok()?;
    Some(puzzle.solution().clone())
}

/// The same rules with a few of their marks, of every kind and spread over the grid.
fn few_marks(rules: &Rules) -> Rules {
    // A missing mark would say something false.
    if !rules.all_given().is_empty() {
        return rules.clone();
    }
    let (mut spare, mut kept): (Vec<_>, Vec<Mark>) = (rules.all_marks().collect(), Vec::new());
    while kept.len() < MOST_MARKS && kept.iter().flat_map(Mark::all_cells).count() < MOST_CELLS {
        let merit = |mark: &Mark| {
            let gaps = kept.iter().map(|it| rules.shape().offset(it.cells[0], mark.cells[0]));
            let nearest = gaps.map(|(down, across)| down * down + across * across).min();
            (std::cmp::Reverse(kept.iter().filter(|it| it.kind == mark.kind).count()), nearest)
        };
        let Some(best) = (0..spare.len()).max_by_key(|&at| merit(&spare[at])) else { break };
        kept.push(spare.remove(best));
    }
    rules.builder_with_marks(kept, &[]).build().expect("a part of valid rules is valid")
}

fn showing(solution: &Grid, rules: &Rules, cells: impl Iterator<Item = Cell>) -> Grid {
    let mut grid = Grid::empty(rules.clone());
    cells.for_each(|cell| grid.set(cell, solution.get(cell)));
    grid
}
