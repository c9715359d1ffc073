use crate::canon::{Key, canonical};
use crate::explain::{Language, hint};
use crate::figure::{Figure, PieceRole};
use crate::model::Turn;
use crate::rule::conformance::sample;
use crate::{BoxShape, Cage, Cell, Difficulty, Grid, House, HouseKind, Limit, Rules, Variant};

fn named(layout: Variant) -> Rules {
    Rules::builder().variant(layout).build().unwrap()
}

#[test]
fn the_named_layouts_have_their_published_sizes() {
    use Variant::*;
    let published = [
        (Twodoku, (15, 15), 153),
        (Butterfly, (12, 12), 144),
        (Flower, (15, 15), 189),
        (Sohei, (21, 21), 288),
        (Samurai, (21, 21), 369),
        (Windmill, (21, 21), 333),
        (Gattai8, (21, 33), 576),
    ];
    for (layout, extent, cells) in published {
        let rules = named(layout);
        assert_eq!((rules.rows_and_columns(), rules.cell_count()), (extent, cells), "{layout}");
        let shifted = rules.grids().into_iter().rev().map(|[row, column]| [row + 2, column + 5]);
        assert_eq!(Rules::builder().grids(shifted).build().unwrap(), rules);
    }
    assert_eq!(named(Samurai).houses().len(), 131);
}

#[test]
fn wrong_grids_are_refused_with_the_reason() {
    let own = |grids: &[[usize; 2]]| Rules::builder().grids(grids.to_vec());
    let samurai = || Rules::builder().variant(Variant::Samurai);
    let cage = |cells: [usize; 2]| Cage { sum: 3, cells: cells.map(Cell::new).to_vec() };
    let cases = [
        (own(&[[0, 0], [0, 9]]), "no shared cells join the grid at 0,9"),
        (own(&[[0, 0], [0, usize::MAX]]), "no shared cells"),
        (own(&[[0, 0], [3, 3], [3, 3]]), "two grids lie at 3,3"),
        (own(&[0, 8, 16, 24, 32, 40, 48, 56].map(|at| [at, at])), "641 cells"),
        (own(&[0, 1, 2, 3, 4, 5, 6, 7, 8].map(|at| [at, at])), "2 to 8 grids"),
        (samurai().grids([[0, 0], [6, 6]]), "do not lie as those of a samurai"),
        (samurai().variant(Variant::Sohei), "two layouts"),
        (samurai().variant(Variant::Thermo), "thermo does not work on overlapping grids"),
        (samurai().size(16), "8x8 or 9x9, not 16x16"),
        (samurai().cages([cage([8, 9]), cage([9, 10])]), "overlap at r1c13"),
        (samurai().cages([cage([8, 369])]), "from 0 to 368"),
        (Rules::builder().variant(Variant::Overlap), "needs \"grids\""),
    ];
    for (builder, reason) in cases {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

/// The grid turned, with its digits shifted by one.
fn disguised(grid: &Grid, turn: Turn) -> Grid {
    let (rules, shape) = (grid.rules(), grid.rules().shape());
    let boxes = rules.box_shape().map(|it| if turn.transposes() { it.transposed() } else { it });
    let origins = turn.origins(shape.origins()).into_iter().map(<[usize; 2]>::from);
    let turned = Rules::builder().box_shape(boxes.unwrap()).grids(origins).build().unwrap();
    let mut values = vec![0; rules.cell_count()];
    for cell in rules.cells().filter(|&cell| grid.get(cell).is_some()) {
        let target = turned.shape().cell(shape.turned_place(cell, turn)).unwrap();
        values[target.index()] = grid.values()[cell.index()] % rules.size() as u8 + 1;
    }
    Grid::new(turned, &values).unwrap()
}

#[test]
fn keys_hold_under_turning_mirroring_and_relabelling() {
    let mut keys = std::collections::BTreeSet::new();
    for layout in [Variant::Samurai, Variant::Twodoku, Variant::Windmill, Variant::Gattai8] {
        for size in [6, 9] {
            let puzzle = sample(&[layout], size, Difficulty::Easy).unwrap();
            let key = Key::class(puzzle.givens());
            assert!(keys.insert(key));
            for turn in Turn::all() {
                let other = disguised(puzzle.givens(), turn);
                assert_eq!(other.rules().variants(), [layout]);
                assert_eq!(Key::class(&other), key, "{layout} {size} {turn:?}");
                assert_eq!(Key::class(&canonical(&other)), key);
            }
        }
    }
}

#[test]
fn houses_go_by_the_whole_picture_and_name_their_grid() {
    let (rules, english) = (named(Variant::Samurai), Language::English);
    let name = |kind, index| english.house_name(House { kind, index }, &rules);
    assert_eq!(name(HouseKind::Row, 19), "row 8 (centre grid)");
    assert_eq!(name(HouseKind::Column, 44), "column 21 (bottom right grid)");
    assert_eq!(name(HouseKind::Box, 15), "the box at r7c10 (centre grid)");
    let row = House { kind: HouseKind::Row, index: 27 };
    assert_eq!(english.house_name(row, &named(Variant::Gattai8)), "row 7 (grid at r7c7)");
    let puzzle = sample(&[Variant::Samurai], 9, Difficulty::Easy).unwrap();
    let look =
        |language| hint(&puzzle, puzzle.givens(), &[], language, Limit::default()).unwrap().look;
    assert!(look(english).contains(" grid)") && look(Language::Chinese).contains("盘）"));
}

#[test]
fn the_drawing_shows_where_each_grid_lies() {
    let roles =
        |rules: &Rules| Figure::of(rules).pieces.iter().map(|it| it.role).collect::<Vec<_>>();
    assert!(roles(&named(Variant::Samurai)).contains(&PieceRole::Shade));
    assert!(roles(&named(Variant::Butterfly)).contains(&PieceRole::Band));
    let touching =
        Rules::builder().variant(Variant::Samurai).box_shape(BoxShape::new(2, 3).unwrap());
    assert!(roles(&touching.build().unwrap()).contains(&PieceRole::Ink));
    assert!(!roles(&named(Variant::Samurai)).contains(&PieceRole::Ink));
}
