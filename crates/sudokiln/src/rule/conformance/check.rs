//! The rules stated for the tests' judges, with plain arithmetic on rows, columns and digits.

use crate::{Cell, Mark, MarkKind, Rules};

/// What a [`Fold`] remembers of the digits so far. It starts as zeros.
pub(crate) type State = [u32; 3];

/// Reads the digits of some cells in order.
pub(crate) struct Fold {
    /// Takes a state, a cell's place and its digit. `None` means that the rule is broken.
    pub(crate) step: Box<dyn Fn(State, usize, u32) -> Option<State>>,
    pub(crate) accepts: Box<dyn Fn(State) -> bool>,
}

/// Cells that pass a fold or, without one, that differ.
pub(crate) struct Check {
    pub(crate) cells: Vec<Cell>,
    pub(crate) fold: Option<Fold>,
}

impl Check {
    pub(crate) fn differ(cells: Vec<Cell>) -> Self {
        Self { cells, fold: None }
    }

    pub(crate) fn fold(
        cells: Vec<Cell>,
        step: impl Fn(State, usize, u32) -> Option<State> + 'static,
        accepts: impl Fn(State) -> bool + 'static,
    ) -> Self {
        Self { cells, fold: Some(Fold { step: Box::new(step), accepts: Box::new(accepts) }) }
    }

    /// The digits of each cell and the next pass `test`.
    pub(crate) fn pairs(cells: Vec<Cell>, test: impl Fn(u32, u32) -> bool + 'static) -> Self {
        let step = move |[last, ..]: State, at, digit| {
            (at == 0 || test(last, digit)).then_some([digit, 0, 0])
        };
        Self::fold(cells, step, |_| true)
    }

    /// The digit of each cell passes `test`.
    pub(crate) fn each(cells: Vec<Cell>, test: impl Fn(u32) -> bool + 'static) -> Self {
        Self::fold(cells, move |state, _, digit| test(digit).then_some(state), |_| true)
    }

    /// The digits add up to `sum`.
    pub(crate) fn sum(cells: Vec<Cell>, sum: u32) -> Self {
        let step = move |[total, ..]: State, _, digit| {
            (total + digit <= sum).then_some([total + digit, 0, 0])
        };
        Self::fold(cells, step, move |[total, ..]| total == sum)
    }

    /// Whether the filled cells do not break it yet. A fold looks no further than the first blank.
    pub(crate) fn allows(&self, values: &[u8]) -> bool {
        let digits = self.cells.iter().map(|cell| u32::from(values[cell.index()]));
        let Some(Fold { step, accepts }) = &self.fold else {
            let mut seen = [false; 32];
            return digits
                .filter(|&it| it != 0)
                .all(|it| !std::mem::replace(&mut seen[it as usize], true));
        };
        let mut start = digits.clone().take_while(|&digit| digit != 0).enumerate();
        let state = start.try_fold([0; 3], |state, (at, digit)| step(state, at, digit));
        state.is_some_and(|state| digits.clone().any(|digit| digit == 0) || accepts(state))
    }
}

/// The cells whose row and column pass `test`.
pub(crate) fn cells_where(rules: &Rules, test: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
    let size = rules.size();
    (0..size * size).filter(|cell| test(cell / size, cell % size)).map(Cell::new).collect()
}

/// For each of the grids, which may overlap, the cells whose row and column in it pass `test`. The
/// cells are numbered here without `Shape`, so that the tests do not depend on it.
pub(crate) fn cells_by_grid(rules: &Rules, test: impl Fn(usize, usize) -> bool) -> Vec<Vec<Cell>> {
    let size = rules.size();
    let places_of = |[top, left]: [usize; 2]| {
        (0..size * size).map(move |at| (top + at / size, left + at % size))
    };
    let mut all: Vec<_> = rules.grids().into_iter().flat_map(places_of).collect();
    all.sort_unstable();
    all.dedup();
    let chosen = |origin: [usize; 2]| {
        let places =
            places_of(origin).filter(|(row, column)| test(row - origin[0], column - origin[1]));
        places.map(|place| Cell::new(all.binary_search(&place).unwrap())).collect()
    };
    rules.grids().into_iter().map(chosen).collect()
}

/// The pairs of cells whose distances in rows and in columns pass `test`, once each.
pub(crate) fn pairs_where(
    rules: &Rules,
    test: fn(usize, usize) -> bool,
) -> impl Iterator<Item = Vec<Cell>> {
    let size = rules.size();
    let pairs = (0..size * size).flat_map(|second| (0..second).map(move |first| (first, second)));
    let chosen =
        pairs.filter(move |(a, b)| test(b / size - a / size, (a % size).abs_diff(b % size)));
    chosen.map(|(first, second)| vec![Cell::new(first), Cell::new(second)])
}

pub(crate) fn marks_of(rules: &Rules, kind: MarkKind) -> impl Iterator<Item = &Mark> + Clone {
    rules.marks().iter().filter(move |mark| mark.kind == kind)
}

/// Rows, columns, boxes or regions, and what each variant adds.
pub(crate) fn checks(rules: &Rules) -> Vec<Check> {
    let size = rules.size();
    let in_region = |n: usize, row: usize, column: usize| match rules.box_shape() {
        Some(b) => (row / b.height(), column / b.width()) == (n / b.height(), n % b.height()),
        None => usize::from(rules.regions()[row * size + column]) == n,
    };
    let houses = (0..size).flat_map(|n| {
        [
            cells_by_grid(rules, |row, _| row == n),
            cells_by_grid(rules, |_, column| column == n),
            cells_by_grid(rules, |row, column| in_region(n, row, column)),
        ]
        .concat()
    });
    let added = rules.variants().iter().flat_map(|variant| variant.rule().checks(rules));
    houses.map(Check::differ).chain(added).collect()
}

/// The pairs of side neighbours that have no mark of one of `kinds`.
pub(crate) fn bare_edges(rules: &Rules, kinds: &[MarkKind]) -> Vec<Vec<Cell>> {
    let is_marked = |pair: &Vec<Cell>| {
        kinds.iter().flat_map(|&it| marks_of(rules, it)).any(|it| it.cells == *pair)
    };
    pairs_where(rules, |rows, columns| rows + columns == 1).filter(|it| !is_marked(it)).collect()
}

/// A mark on the cells of these numbers.
pub(crate) fn mark_on(kind: MarkKind, cells: impl IntoIterator<Item = usize>) -> Mark {
    Mark::new(kind, cells.into_iter().map(Cell::new))
}
