//! Two judges for tests, which share no code with the solvers: a naive search and a SAT encoding.
//!
//! Both work from what the rules say, not from the geometry's tables.

use varisat::{ExtendFormula, Lit, Solver};

use crate::{Grid, Rules, Variant};

/// The groups of cells that hold every digit once.
fn houses(rules: &Rules) -> Vec<Vec<usize>> {
    let size = rules.size();
    let matching = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
        (0..size * size).filter(|cell| test(cell / size, cell % size)).collect()
    };
    let mut houses = Vec::new();
    for n in 0..size {
        houses.push(matching(&|row, _| row == n));
        houses.push(matching(&|_, column| column == n));
        houses.push(matching(&|row, column| match rules.box_shape() {
            Some(b) => (row / b.height(), column / b.width()) == (n / b.height(), n % b.height()),
            None => usize::from(rules.regions()[row * size + column]) == n,
        }));
    }
    if rules.has(Variant::Diagonal) {
        houses.push(matching(&|row, column| row == column));
        houses.push(matching(&|row, column| row + column + 1 == size));
    }
    if rules.has(Variant::Windoku) {
        for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            houses.push(matching(&|r, c| {
                (top..top + 3).contains(&r) && (left..left + 3).contains(&c)
            }));
        }
    }
    houses
}

fn cages(rules: &Rules) -> Vec<(u32, Vec<usize>)> {
    let cells = |cage: &crate::Cage| cage.cells.iter().map(|cell| cell.index()).collect();
    rules.cages().iter().map(|cage| (cage.sum, cells(cage))).collect()
}

/// Whether the filled cells break no rule.
fn obeys(values: &[u8], houses: &[Vec<usize>], cages: &[(u32, Vec<usize>)]) -> bool {
    let filled = |cells: &[usize]| -> Vec<u32> {
        cells.iter().map(|&cell| values[cell].into()).filter(|&value| value != 0).collect()
    };
    let differ = |digits: &[u32]| (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
    houses.iter().all(|house| differ(&filled(house)))
        && cages.iter().all(|(sum, cells)| {
            let digits = filled(cells);
            differ(&digits) && (digits.len() < cells.len() || digits.iter().sum::<u32>() == *sum)
        })
}

/// Whether `solution` is full, breaks no rule and keeps the `givens`.
pub(crate) fn solves(solution: &Grid, givens: &Grid) -> bool {
    let mut pairs = solution.values().iter().zip(givens.values());
    pairs.all(|(&value, &given)| value != 0 && (given == 0 || given == value))
        && obeys(solution.values(), &houses(givens.rules()), &cages(givens.rules()))
}

/// Counts solutions by trying every digit in the first blank.
pub(crate) fn naive_count(grid: &Grid, at_most: u64) -> u64 {
    fn count(
        values: &mut [u8],
        size: u8,
        room: u64,
        is_legal: &dyn Fn(&[u8], usize) -> bool,
    ) -> u64 {
        let Some(cell) = values.iter().position(|&value| value == 0) else { return 1 };
        let mut found = 0;
        for digit in 1..=size {
            values[cell] = digit;
            if found < room && is_legal(values, cell) {
                found += count(values, size, room - found, is_legal);
            }
        }
        values[cell] = 0;
        found
    }
    let (houses, cages) = (houses(grid.rules()), cages(grid.rules()));
    if !obeys(grid.values(), &houses, &cages) {
        return 0;
    }
    let neighbours = |cell: usize| -> Vec<usize> {
        let around = houses.iter().filter(|house| house.contains(&cell)).flatten();
        around.copied().filter(|&other| other != cell).collect()
    };
    let neighbours: Vec<_> = (0..grid.values().len()).map(neighbours).collect();
    let is_legal = |values: &[u8], cell: usize| {
        neighbours[cell].iter().all(|&other| values[other] != values[cell])
            && obeys(values, &[], &cages)
    };
    count(&mut grid.values().to_vec(), grid.rules().size() as u8, at_most, &is_legal)
}

/// Counts solutions with a SAT solver, ruling out each one found. Cages are running totals.
pub(crate) fn sat_count(grid: &Grid, at_most: u64) -> u64 {
    let size = grid.rules().size();
    let mut solver = Solver::new();
    let holds: Vec<Vec<Lit>> =
        grid.values().iter().map(|_| solver.new_lit_iter(size).collect()).collect();
    let at_most_one = |solver: &mut Solver<'_>, literals: &[Lit]| {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| solver.add_clause(&[!first, !second]));
        }
    };
    let places = |cells: &[usize], digit: usize| -> Vec<Lit> {
        cells.iter().map(|&cell| holds[cell][digit]).collect()
    };
    for (digits, &value) in holds.iter().zip(grid.values()) {
        solver.add_clause(if value == 0 { digits } else { &digits[usize::from(value) - 1..][..1] });
        at_most_one(&mut solver, digits);
    }
    for house in houses(grid.rules()) {
        for digit in 0..size {
            solver.add_clause(&places(&house, digit));
            at_most_one(&mut solver, &places(&house, digit));
        }
    }
    for (sum, cells) in cages(grid.rules()) {
        (0..size).for_each(|digit| at_most_one(&mut solver, &places(&cells, digit)));
        let mut totals: Vec<Lit> = solver.new_lit_iter(1).collect();
        solver.add_clause(&totals);
        for &cell in &cells {
            let next: Vec<Lit> = solver.new_lit_iter(totals.len() + size).collect();
            for (total, &so_far) in totals.iter().enumerate() {
                (0..size).for_each(|d| {
                    solver.add_clause(&[!so_far, !holds[cell][d], next[total + d + 1]])
                });
            }
            totals = next;
        }
        totals.remove(sum as usize);
        totals.iter().for_each(|&wrong| solver.add_clause(&[!wrong]));
    }
    let mut found = 0;
    while found < at_most && solver.solve().unwrap() {
        found += 1;
        let model = solver.model().unwrap();
        let chosen = holds.iter().flatten().filter(|literal| model[literal.index()] == **literal);
        solver.add_clause(&chosen.map(|&literal| !literal).collect::<Vec<_>>());
    }
    found
}
