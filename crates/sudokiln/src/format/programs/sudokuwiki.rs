//! The boards of SudokuWiki, which stand after `bd=` in its links.

use crate::format::ReadError;
use crate::format::error::fault;
use crate::format::rules::maps;
use crate::format::unchecked::Unchecked;
use crate::{Digit, DigitSet, Variant};

pub(crate) fn link(cells: &str) -> String {
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={cells}")
}

/// Reads the encodings that can be recognised without a link around them.
pub(crate) fn read(board: &str) -> Option<Result<Unchecked, ReadError>> {
    killer(board).or_else(|| with_header(board))
}

/// A colour for each cell, a comma, and two digits for each cell: its cage's sum, or `00`.
fn killer(board: &str) -> Option<Result<Unchecked, ReadError>> {
    let (colours, sums) = board.split_once(',').filter(|(colours, _)| colours.len() == 81)?;
    let cages = maps::cages(colours.as_bytes(), &pairs(sums, 10)?);
    let mut puzzle = Unchecked::new(vec![0; 81]);
    Some(match cages {
        Some(cages) => {
            puzzle.rules.cages = cages;
            Ok(puzzle)
        }
        None => Err(fault!(Malformed, "each cage of SudokuWiki's killer needs exactly one sum")),
    })
}

/// A letter for the kind, `9B`, and a number in base 36 for each cell: a given, 9 more than a
/// player's digit, or 18 more than the mask of its candidates.
fn with_header(board: &str) -> Option<Result<Unchecked, ReadError>> {
    let (kind, cells) = board.split_at_checked(1)?;
    let cells = cells.strip_prefix("9B").or(cells.strip_prefix("9b"))?;
    // A large grid can start like this too, but is a square.
    let is_board = [2, 3, 4, 5].map(|width| 81 * width).contains(&cells.len());
    if !is_board || !cells.bytes().all(|b| b.is_ascii_alphanumeric()) {
        return None;
    }
    let (mut puzzle, codes) = (Unchecked::default(), pairs(cells, 36));
    match (kind.to_ascii_uppercase().as_str(), &codes) {
        ("S", Some(_)) => {}
        ("X", Some(_)) => puzzle.rules.add_variant(Variant::Diagonal),
        ("W", Some(_)) => puzzle.rules.add_variant(Variant::Windoku),
        _ => {
            return Some(Err(fault!(
                Unsupported,
                "SudokuWiki's packed boards of the kind {kind}9B cannot be read; use its link to \
                 the start of the puzzle"
            )));
        }
    }
    for code in codes? {
        puzzle.givens.push(if code <= 9 { code as u8 } else { 0 });
        puzzle.entries.push(if (10..=18).contains(&code) { code as u8 - 9 } else { 0 });
        puzzle.record.marks.push(notes(code.saturating_sub(18)));
    }
    Some(Ok(puzzle))
}

/// Reads the older encoding, which can be recognised only inside a link. Each cell is a two-digit
/// number in base 32: twice the mask of its candidates, plus 1 for a given.
pub(crate) fn read_packed(board: &str) -> Option<Unchecked> {
    let mut puzzle = Unchecked::default();
    for code in pairs(board, 32)? {
        let only = DigitSet::from_mask(code >> 1).single().map(Digit::get);
        puzzle.givens.push(if code & 1 == 1 { only? } else { 0 });
        puzzle.entries.push(only.unwrap_or(0));
        puzzle.record.marks.push(notes(if only.is_some() { 0 } else { code >> 1 }));
    }
    Some(puzzle)
}

/// The pencil marks in `mask`. SudokuWiki gives an untouched cell all nine, which counts as none.
fn notes(mask: u32) -> DigitSet {
    if mask == 0x1ff { DigitSet::EMPTY } else { DigitSet::from_mask(mask) }
}

/// The 81 numbers of two digits each that make up `text`.
fn pairs(text: &str, radix: u32) -> Option<Vec<u32>> {
    let number = |cell: usize| u32::from_str_radix(text.get(2 * cell..2 * cell + 2)?, radix).ok();
    (text.len() == 2 * 81).then(|| (0..81).map(number).collect())?
}
