//! Pictures of where the clues stand.

use super::RequestError;
use crate::{Cell, Grid, Rules};

const BLANKS: [char; 4] = ['.', '0', '_', '·'];
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// For each cell, whether it is a clue.
#[derive(Clone, Debug)]
pub(super) struct Pattern(Vec<bool>);

impl Pattern {
    /// Reads rows of `x` and `.`, or all of them on one line, or a sheet whose blanks are empty
    /// fields. Spaces, drawn borders, comments and a title are skipped.
    pub(super) fn parse(picture: &str) -> Result<Self, RequestError> {
        let picture =
            picture.replace("\r\n", "\n").replace('…', "...").replace(['"', '\u{feff}'], "");
        let picture: String = picture.chars().map(narrow).collect();
        let lines = (1..).zip(picture.split(['\n', '\r'])).filter(|(_, line)| !is_comment(line));
        let mut lines: Vec<_> = lines.collect();
        let is_row =
            |(_, line): &(usize, &str)| !is_words(line) && !line.trim_matches(' ').is_empty();
        lines.drain(..lines.iter().position(is_row).unwrap_or(0));
        let spells_blanks = lines.iter().any(|(_, line)| line.contains(BLANKS));
        let mut rows = Vec::new();
        for (number, line) in lines {
            let mut row = Vec::new();
            for field in line.split(DELIMITERS) {
                let before = row.len();
                for symbol in field.chars() {
                    match symbol {
                        'x' | 'X' | '×' | '#' | '*' | '1'..='9' => row.push(true),
                        _ if BLANKS.contains(&symbol) => row.push(false),
                        '|' | '-' | '+' => {}
                        _ if symbol.is_whitespace() => {}
                        _ => {
                            return Err(RequestError::invalid(format!(
                                "row {number} of the pattern holds {}; \
                                 write x for a clue and . for a blank",
                                crate::model::quote(symbol)
                            )));
                        }
                    }
                }
                row.extend(
                    (row.len() == before && !spells_blanks && line.contains(DELIMITERS))
                        .then_some(false),
                );
            }
            rows.extend((!row.is_empty()).then_some(row));
        }
        if !spells_blanks {
            trim_margins(&mut rows);
        }
        let uneven = rows.iter().position(|row| row.len() != rows.len());
        if let Some(at) = uneven.filter(|_| rows.len() > 1) {
            return Err(RequestError::invalid(format!(
                "row {} of the pattern has {} cells, but there are {} rows; it must be square",
                at + 1,
                rows[at].len(),
                rows.len()
            )));
        }
        let pattern = Self(rows.concat());
        if pattern.0.is_empty() || pattern.size().pow(2) != pattern.0.len() {
            let cells = pattern.0.len();
            return Err(RequestError::invalid(format!(
                "the pattern has {cells} cells, which do not make a square (9x9 has 81)"
            )));
        }
        Ok(pattern)
    }

    pub(super) fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    pub(super) fn has_clue(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }

    pub(super) fn clues(&self) -> Vec<Cell> {
        (0..self.0.len()).map(Cell::new).filter(|&cell| self.has_clue(cell)).collect()
    }

    /// The normal form: one line of `x` and `.`.
    pub(super) fn line(&self) -> String {
        self.0.iter().map(|&is_clue| if is_clue { 'x' } else { '.' }).collect()
    }

    /// The grid that has the digits of `solution` in the pattern's cells, and blanks elsewhere.
    pub(super) fn cut(&self, solution: &Grid) -> Grid {
        let shown = solution.values().iter().zip(&self.0).map(|(&v, &clue)| v * u8::from(clue));
        Grid::trusted(solution.rules().clone(), &shown.collect::<Vec<_>>())
    }

    /// A grid that is filled exactly where the pattern has clues.
    pub(super) fn shape(&self, rules: &Rules) -> Grid {
        Grid::trusted(rules.clone(), &self.0.iter().map(|&clue| clue.into()).collect::<Vec<_>>())
    }
}

/// The ASCII character for a full-width one.
fn narrow(symbol: char) -> char {
    if ('！'..='～').contains(&symbol) {
        char::from((symbol as u32 - 0xfee0) as u8)
    } else {
        symbol
    }
}

/// Whether a line is prose, such as a title, rather than a row with a typing error. Prose has at
/// least two different letters other than `x`.
fn is_words(line: &str) -> bool {
    let mut letters = line.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    letters.next().is_some_and(|first| letters.any(|other| other != first))
}

/// A line that starts with `#` or `%` is a comment only if it has words, since `#` also marks a
/// clue.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//")
        || line.starts_with("```")
        || line.starts_with(['#', '%']) && is_words(line)
}

/// Crops a spreadsheet to the bounding box of its clues, if that box is a square of a usual size
/// and the whole sheet is not.
fn trim_margins(rows: &mut Vec<Vec<bool>>) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_square = width == rows.len() && rows.iter().all(|row| row.len() == width);
    let has_clue = |row: usize, column: usize| rows[row].get(column) == Some(&true);
    let used_rows: Vec<_> = (0..rows.len()).filter(|&row| rows[row].contains(&true)).collect();
    let columns: Vec<_> =
        (0..width).filter(|&column| used_rows.iter().any(|&row| has_clue(row, column))).collect();
    let (Some((&top, &bottom)), Some((&left, &right))) =
        (used_rows.first().zip(used_rows.last()), columns.first().zip(columns.last()))
    else {
        return;
    };
    let usual = [4, 6, 9, 12, 16, 25];
    let is_grid = usual.contains(&(right - left + 1)) && bottom - top == right - left;
    if is_grid && !(is_square && usual.contains(&width)) {
        *rows = (top..=bottom)
            .map(|row| (left..=right).map(|column| has_clue(row, column)).collect())
            .collect();
    }
}
