//! The two one-line notations in which forums share killers: JSudoku's, and that of arrows.

use crate::format::ReadError;
use crate::format::error::{excerpt, fault};
use crate::format::rules::{maps, names};
use crate::format::unchecked::Unchecked;
use crate::{BoxShape, Cage, Variant};

/// Reads `3x3::k:4864:2817:...`. A `d` between the first colons stands for diagonals. Each cell
/// has its cage's sum times 256, plus a number that tells the cage from others.
pub(crate) fn read(line: &str) -> Option<Result<Unchecked, ReadError>> {
    let mut parts = line.trim_end_matches(':').split(':').map(str::trim);
    let (shape, flags) = (parts.next()?.parse().ok()?, parts.next()?);
    (parts.next()? == "k").then(|| killer(shape, flags, parts))
}

fn killer<'a>(
    shape: BoxShape,
    flags: &str,
    cells: impl Iterator<Item = &'a str>,
) -> Result<Unchecked, ReadError> {
    let code = |text: &str| {
        text.parse().map_err(|_| fault!(Malformed, "{} is no cell of JSudoku's", excerpt(text)))
    };
    let (codes, count) = (cells.map(code).collect::<Result<Vec<u32>, _>>()?, shape.size().pow(2));
    if codes.len() != count {
        return Err(fault!(
            Malformed,
            "JSudoku's code has {} numbers, but needs {count}",
            codes.len()
        ));
    }
    let mut puzzle = Unchecked::new(vec![0; count]);
    puzzle.rules.box_shape = Some(shape);
    match flags {
        "" => {}
        "d" => puzzle.rules.add_variant(Variant::Diagonal),
        other => return Err(names::refuse(other)),
    }
    for cells in maps::cells_by_label(&codes) {
        match codes[cells[0].index()] {
            0 => {}
            1..256 => puzzle.rules.add_group(cells),
            code => puzzle.rules.cages.push(Cage { sum: code / 256, cells }),
        }
    }
    Ok(puzzle)
}

/// Reads 81 characters, each a cage's sum (`A` is 10, `a` is 36) or an arrow to a neighbour in the
/// same cage.
pub(crate) fn read_arrows(line: &str) -> Option<Result<Unchecked, ReadError>> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// The arrows to a cell's 3x3 neighbourhood, in reading order. The `0` only fills the centre.
    const ARROWS: &str = "`^'<0>,v.";
    let is_part = |c| SUMS.contains(c) || ARROWS.contains(c);
    if line.len() != 81 || !line.contains('<') || !line.contains('^') || !line.chars().all(is_part)
    {
        return None;
    }
    let symbol = |cell: usize| char::from(line.as_bytes()[cell]);
    let neighbour = |&cell: &usize| {
        let way = ARROWS.find(symbol(cell))?;
        let moved = |at: usize, by: usize| (at + by).checked_sub(1).filter(|&at| at < 9);
        Some(moved(cell / 9, way / 3)? * 9 + moved(cell % 9, way % 3)?)
    };
    let head = |cell| {
        let mut path = std::iter::successors(Some(cell), neighbour).take(81);
        path.find_map(|cell| Some((cell, SUMS.find(symbol(cell))? as u32)))
    };
    let Some(heads) = (0..81).map(head).collect::<Option<Vec<_>>>() else {
        return Some(Err(fault!(Malformed, "the arrows of a cage lead to no sum")));
    };
    let mut puzzle = Unchecked::new(vec![0; 81]);
    for cells in maps::cells_by_label(&heads) {
        match heads[cells[0].index()].1 {
            0 => puzzle.rules.add_group(cells),
            sum => puzzle.rules.cages.push(Cage { sum, cells }),
        }
    }
    Some(Ok(puzzle))
}
