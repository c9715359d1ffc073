//! Canonical forms against their definition, and keys.

use sudokiln::canon::{Key, Seen, canonical, is_complete};
use sudokiln::{Cage, Cell, Grid, Mark, MarkKind, Rules, Variant};

use crate::support::{Dice, PUZZLE, read, shape, shared, solution};

fn permutations(items: &[usize]) -> Vec<Vec<usize>> {
    let starting_with = |&first: &usize| {
        let rest: Vec<usize> = items.iter().copied().filter(|&item| item != first).collect();
        permutations(&rest).into_iter().map(move |tail| [vec![first], tail].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { items.iter().flat_map(starting_with).collect() }
}

/// Every order of `size` lines that keeps each group together.
fn orders(size: usize, group: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    for groups in permutations(&(0..size / group).collect::<Vec<_>>()) {
        let mut heads = vec![Vec::new()];
        for at in groups {
            let tails = permutations(&(at * group..(at + 1) * group).collect::<Vec<_>>());
            heads = heads
                .iter()
                .flat_map(|head| tails.iter().map(move |tail| [&head[..], tail].concat()))
                .collect();
        }
        all.extend(heads);
    }
    all
}

/// The least line, found by trying every symmetry.
fn by_definition(grid: &Grid) -> Vec<u8> {
    let shape = grid.rules().box_shape().unwrap();
    let size = shape.size();
    let (row_orders, column_orders) = (orders(size, shape.height()), orders(size, shape.width()));
    let mut best = vec![u8::MAX; size * size];
    for &(down, across) in
        &[(size, 1), (1, size)][..if shape.height() == shape.width() { 2 } else { 1 }]
    {
        for (rows, columns) in row_orders
            .iter()
            .flat_map(|rows| column_orders.iter().map(move |columns| (rows, columns)))
        {
            let line = || {
                let (mut labels, mut count) = ([0; 10], 0);
                let cells = rows
                    .iter()
                    .flat_map(|row| columns.iter().map(move |column| row * down + column * across));
                cells.map(move |cell| {
                    let digit = usize::from(grid.values()[cell]);
                    if digit != 0 && labels[digit] == 0 {
                        count += 1;
                        labels[digit] = count;
                    }
                    labels[digit]
                })
            };
            if line().lt(best.iter().copied()) {
                best = line().collect();
            }
        }
    }
    best
}

/// A grid of any digits up to `top`, which clash freely.
fn noise(dice: &mut Dice, name: &str, top: usize, percent: usize) -> Grid {
    let rules = Rules::with_boxes(shape(name));
    let values: Vec<u8> = rules
        .cells()
        .map(|_| if dice.below(100) < percent { dice.below(top) as u8 + 1 } else { 0 })
        .collect();
    Grid::new(rules, &values).unwrap()
}

#[test]
fn the_form_is_the_least_of_all_images() {
    let mut dice = Dice(9);
    for (name, rounds) in
        [("2x2", 200), ("2x3", 40), ("3x2", 40), ("2x4", 1), ("4x2", 1), ("3x3", 1)]
    {
        for percent in [0, 8, 30, 60, 95, 100].into_iter().cycle().take(6 * rounds) {
            let top = 1 + dice.below(shape(name).size());
            for grid in [dice.grid(shape(name), percent), noise(&mut dice, name, top, percent)] {
                assert_eq!(canonical(&grid).values(), by_definition(&grid), "{grid:?}");
            }
        }
    }
    for grid in [PUZZLE.parse().unwrap(), solution().parse().unwrap()] {
        assert_eq!(canonical(&grid).values(), by_definition(&grid));
    }
}

#[test]
fn every_disguise_has_the_same_form() {
    let mut dice = Dice(10);
    let full: Grid = solution().parse().unwrap();
    for round in 0..3000 {
        let mut grid = if round % 2 == 0 { full.clone() } else { dice.grid(shape("3x3"), 100) };
        dice.order(81)[..round % 82].iter().for_each(|&cell| grid.set(Cell::new(cell), None));
        let form = canonical(&grid);
        assert_eq!(
            (canonical(&dice.disguise(&grid)), canonical(&form)),
            (form.clone(), form),
            "{grid}"
        );
    }
}

#[test]
fn the_finished_4x4_grids_fall_into_two_classes() {
    let rows = permutations(&[1, 2, 3, 4]);
    let grid = |at: usize| {
        let values: Vec<u8> = (0..16)
            .map(|cell| rows[at / 24_usize.pow(cell / 4) % 24][cell as usize % 4] as u8)
            .collect();
        Grid::new(Rules::classic(4).unwrap(), &values).unwrap()
    };
    let (mut exact, mut classes) = (Seen::new(), Seen::new());
    for grid in (0..24_usize.pow(4)).map(grid).filter(|grid| grid.clashes().is_empty()) {
        exact.insert(Key::exact(&grid));
        classes.insert(Key::class(&grid));
    }
    assert_eq!((exact.len(), classes.len()), (288, 2));
}

/// A quarter turn of the cells and the rules.
fn turned(grid: &Grid) -> Grid {
    let (rules, size) = (grid.rules(), grid.rules().size());
    let source = |cell: usize| (size - 1 - cell % size) * size + cell / size;
    let target =
        |cell: &Cell| Cell::new((0..size * size).find(|&at| source(at) == cell.index()).unwrap());
    let mut builder = Rules::builder().variants(rules.variants().iter().copied());
    builder = match rules.box_shape() {
        Some(old) => builder.box_shape(shape(&format!("{}x{}", old.width(), old.height()))),
        None => builder.regions((0..size * size).map(|cell| rules.regions()[source(cell)])),
    };
    for cage in rules.cages() {
        builder =
            builder.cages([Cage { sum: cage.sum, cells: cage.cells.iter().map(target).collect() }]);
    }
    Grid::new(
        builder.build().unwrap(),
        &(0..size * size).map(|cell| grid.values()[source(cell)]).collect::<Vec<_>>(),
    )
    .unwrap()
}

#[test]
fn variants_and_large_grids_are_turned_with_their_rules() {
    use Variant::{Diagonal, Jigsaw, Killer, Windoku};
    let mut dice = Dice(11);
    let kinds: [(&str, &[Variant]); 8] = [
        ("2x3", &[]),
        ("3x4", &[]),
        ("4x4", &[]),
        ("3x3", &[Diagonal, Windoku]),
        ("3x3", &[Jigsaw]),
        ("3x3", &[Killer]),
        ("3x2", &[Killer]),
        ("3x3", &[Diagonal, Windoku, Jigsaw, Killer]),
    ];
    for (name, variants) in kinds.into_iter().cycle().take(40) {
        let grid = dice.variant(shape(name), variants, false);
        let (quarter, form) = (turned(&grid), canonical(&grid));
        assert_eq!(is_complete(grid.rules()), name == "2x3");
        assert_eq!([Key::class(&quarter), Key::class(&form)], [Key::class(&grid); 2]);
        assert_eq!(canonical(&turned(&quarter)), form);
        assert_eq!(form.clashes().len(), grid.clashes().len());
        assert_ne!(Key::exact(&quarter), Key::exact(&grid));

        let relabelled: Vec<u8> =
            grid.values().iter().map(|&v| if v == 1 || v == 2 { 3 - v } else { v }).collect();
        let relabelled = Grid::new(grid.rules().clone(), &relabelled).unwrap();
        assert_eq!(Key::class(&relabelled) == Key::class(&grid), !variants.contains(&Killer));
    }
}

#[test]
fn overlapping_cages_have_one_key_however_they_lie() {
    let with_cages = |cages: [(&[usize], u32); 2]| {
        let marks = cages.map(|(cells, sum)| {
            Mark::new(MarkKind::Cage, cells.iter().copied().map(Cell::new)).with_value(sum)
        });
        Grid::empty(Rules::builder().size(4).marks(marks).build().unwrap())
    };
    let grid = with_cages([(&[0, 1], 3), (&[1, 2, 3], 9)]);
    let mirrored = with_cages([(&[2, 3], 3), (&[0, 1, 2], 9)]);
    assert_ne!(grid.rules().cages()[0].sum, mirrored.rules().cages()[0].sum);
    assert_eq!([Key::class(&mirrored), Key::class(&canonical(&grid))], [Key::class(&grid); 2]);
    assert_eq!(canonical(&mirrored), canonical(&grid));
    assert_ne!(Key::class(&with_cages([(&[0, 1], 4), (&[1, 2, 3], 9)])), Key::class(&grid));
}

#[test]
fn the_rules_are_part_of_the_key() {
    let mut dice = Dice(12);
    let mut seen = Seen::new();
    for variants in [
        &[][..],
        &[Variant::Diagonal],
        &[Variant::Windoku],
        &[Variant::Jigsaw],
        &[Variant::Jigsaw],
        &[Variant::Killer],
        &[Variant::Killer],
    ] {
        let key =
            Key::class(&Grid::empty(dice.variant(shape("3x3"), variants, false).rules().clone()));
        assert!(!seen.contains(key) && seen.insert(key) && seen.contains(key));
    }
}

#[test]
fn keys_never_change() {
    let grid = PUZZLE.parse().unwrap();
    assert_eq!(Key::exact(&grid).to_string(), "2ca2ef4203c136093341e9bab0490374");
    assert_eq!(Key::class(&grid).to_string(), "9ca6b8e8e77309c2c620aa41a3766744");
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_the_17_clue_puzzles_keep_their_number_among_their_disguises() {
    let path = shared("public/17-clue.txt");
    let (mut dice, mut seen) = (Dice(13), Seen::new());
    for entry in read(std::fs::read(path).unwrap()) {
        let grid = entry.unwrap().grid;
        let is_new = [dice.disguise(&grid), dice.disguise(&grid), grid]
            .map(|grid| seen.insert(Key::class(&grid)));
        assert_eq!(is_new, [true, false, false]);
    }
    assert_eq!(seen.len(), 49_158);
}
