//! Matches rows of symbols against one layout, or says why they do not fit it.

use super::layouts::Layout;
use super::symbols::{GAP, NOTHING, Row, is_digit};
use crate::format::ReadError;
use crate::format::error::fault;
use crate::{Cell, Variant};

/// The least indent that is taken to stand for a gap. A smaller one may be a typing slip.
const LEAST_INDENT: usize = 3;

/// Which gaps have a symbol in the text. Every row must follow the same convention; otherwise a
/// missing symbol could shift a row's cells unnoticed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    All,
    BeforeLastCell,
    None,
}

impl Gaps {
    pub(super) const EACH: [Self; 3] = [Self::All, Self::BeforeLastCell, Self::None];
}

/// The cells of a picture under one layout.
pub(super) struct Fit<'l> {
    pub(super) layout: &'l Layout,
    /// The symbol of each cell.
    pub(super) cells: Vec<u8>,
    /// The text tells gaps from blank cells, by a different symbol or by indenting.
    pub(super) shows_gaps: bool,
}

impl Layout {
    fn cells_in_row(&self, row: usize) -> impl Iterator<Item = Cell> {
        self.shape.rectangle((row, 0), 1, self.shape.rows_and_columns().1)
    }

    /// How many symbols the text of `row` must have, or `None` if the layout has no such row.
    fn row_length(&self, row: usize, gaps: Gaps) -> Option<usize> {
        let last = self.shape.place(self.cells_in_row(row).last()?).1;
        Some(match gaps {
            Gaps::All => self.shape.rows_and_columns().1,
            Gaps::BeforeLastCell => last + 1,
            Gaps::None => self.cells_in_row(row).count(),
        })
    }

    /// Splits a row's symbols into those of its cells and those of its gaps. `None` if the length
    /// is wrong, a gap holds a digit, or a cell holds `#`.
    pub(super) fn split_row(&self, row: usize, symbols: &[u8], gaps: Gaps) -> Option<[Vec<u8>; 2]> {
        self.row_length(row, gaps).filter(|&length| length == symbols.len())?;
        let is_cell = |at: usize| gaps == Gaps::None || self.shape.cell((row, at)).is_some();
        let parts = [true, false].map(|wanted| {
            (0..symbols.len())
                .filter(|&at| is_cell(at) == wanted)
                .map(|at| symbols[at])
                .collect::<Vec<_>>()
        });
        (!parts[0].contains(&GAP) && !parts[1].iter().copied().any(is_digit)).then_some(parts)
    }

    /// Whether `rows` could be the start of the layout's grids written separately, one after
    /// another.
    pub(super) fn may_be_separate_grids(&self, rows: &[Row]) -> bool {
        let (size, length) = (self.shape.size(), rows.first().map_or(0, |row| row.symbols.len()));
        [size, size * size].contains(&length)
            && rows.iter().all(|row| row.symbols.len() == length)
            && rows.len() * length <= self.shape.origins().len() * size * size
    }

    /// Each way to read `rows` as this layout.
    pub(super) fn fits(&self, rows: &[Row], is_stated: bool) -> Vec<Fit<'_>> {
        let (height, width) = self.shape.rows_and_columns();
        let all = || rows.iter().flat_map(|row| &row.symbols).copied().collect::<Vec<_>>();
        Vec::from_iter(match rows {
            [line] if line.symbols.len() == height * width => {
                let rows = line.symbols.chunks(width).map(|it| Row::plain(it.to_vec()));
                self.fit_picture(&rows.collect::<Vec<_>>(), Gaps::All)
            }
            [line] if line.symbols.len() == self.shape.cell_count() => (!line
                .symbols
                .contains(&GAP))
            .then(|| Fit { layout: self, cells: all(), shows_gaps: false }),
            // Unless stated, only five grids are read from one line in this way. Two or four runs
            // of 81 cells are more often puzzles with their solutions.
            [_] if is_stated || self.shape.origins().len() == 5 => self.fit_separate_grids(&all()),
            _ if is_stated && rows.len() != height && self.may_be_separate_grids(rows) => {
                self.fit_separate_grids(&all())
            }
            _ => match Gaps::EACH.into_iter().find_map(|gaps| self.fit_picture(rows, gaps)) {
                None if rows.iter().all(|row| row.is_delimited) => return self.fit_sheet(rows),
                fit => fit,
            },
        })
    }

    fn fit_picture(&self, rows: &[Row], gaps: Gaps) -> Option<Fit<'_>> {
        let margin = rows
            .iter()
            .map(|row| row.indent)
            .min()
            .filter(|_| rows.len() == self.shape.rows_and_columns().0)?;
        let (mut cells, mut between) = (Vec::new(), Vec::new());
        for (number, row) in rows.iter().enumerate() {
            let [own, others] = self.split_row(number, &row.symbols, gaps)?;
            cells.extend(own);
            between.extend(others);
        }
        let is_indented = |row: &Row| row.indent >= margin + LEAST_INDENT;
        let has_indents = gaps == Gaps::None && rows.iter().any(is_indented);
        let agrees =
            |(at, row): (usize, &Row)| !is_indented(row) || self.shape.cell((at, 0)).is_none();
        let shows_gaps =
            has_indents || !between.is_empty() && between.iter().all(|gap| !cells.contains(gap));
        (!has_indents || rows.iter().enumerate().all(agrees)).then_some(Fit {
            layout: self,
            cells,
            shows_gaps,
        })
    }

    /// Tries each position of the picture in an otherwise empty sheet. The picture must lie within
    /// the sheet, whose rows are padded to the length of the longest.
    fn fit_sheet(&self, rows: &[Row]) -> Vec<Fit<'_>> {
        let (height, width) = self.shape.rows_and_columns();
        let is_empty = |symbols: &[u8]| symbols.iter().all(|&symbol| symbol == NOTHING);
        let widest = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
        let at = |(top, left): (usize, usize)| {
            let mut outside = rows[..top].iter().chain(&rows[top + height..]);
            outside.all(|row| is_empty(&row.symbols)).then_some(())?;
            let cut = |row: &Row| {
                let mut symbols = row.symbols.clone();
                symbols.resize(widest, NOTHING);
                let is_alone = is_empty(&symbols[..left]) && is_empty(&symbols[left + width..]);
                is_alone.then(|| Row::plain(symbols[left..left + width].to_vec()))
            };
            self.fit_picture(
                &rows[top..top + height].iter().map(cut).collect::<Option<Vec<_>>>()?,
                Gaps::All,
            )
        };
        let (tops, lefts) =
            (0..(rows.len() + 1).saturating_sub(height), 0..(widest + 1).saturating_sub(width));
        tops.flat_map(|top| lefts.clone().map(move |left| (top, left))).filter_map(at).collect()
    }

    /// Reads the grids written separately and in full, in reading order. A shared cell may be blank
    /// in some of them, but must not have two different digits.
    fn fit_separate_grids(&self, symbols: &[u8]) -> Option<Fit<'_>> {
        let (grids, size) = (self.shape.origins().len(), self.shape.size());
        if symbols.len() != grids * size * size || symbols.contains(&GAP) {
            return None;
        }
        let mut cells = vec![b'.'; self.shape.cell_count()];
        let all = (0..grids).flat_map(|grid| self.shape.cells_in(grid));
        for (cell, &symbol) in all.zip(symbols).filter(|(_, symbol)| is_digit(**symbol)) {
            let known = std::mem::replace(&mut cells[cell.index()], symbol);
            if is_digit(known) && known != symbol {
                return None;
            }
        }
        Some(Fit { layout: self, cells, shows_gaps: false })
    }

    /// The greatest number of `rows` that fit from the top, and the convention for gaps that gives
    /// it.
    pub(super) fn fitting_rows(&self, rows: &[Row]) -> (usize, Gaps) {
        let count = |gaps| {
            rows.iter()
                .enumerate()
                .take_while(|(at, row)| self.split_row(*at, &row.symbols, gaps).is_some())
                .count()
        };
        Gaps::EACH
            .into_iter()
            .rev()
            .map(|gaps| (count(gaps), gaps))
            .max_by_key(|it| it.0)
            .unwrap_or((0, Gaps::All))
    }

    /// The error that explains why `rows` do not fit this layout.
    pub(super) fn misfit(&self, rows: &[Row]) -> ReadError {
        let (name, (height, width)) = (self.described(), self.shape.rows_and_columns());
        let (count, gaps) = self.fitting_rows(rows);
        let (number, found) = (count + 1, rows.get(count).map(|row| row.symbols.len()));
        match (rows, found, self.row_length(count, gaps)) {
            ([line], ..) if line.symbols.len() == height * width => {
                fault!(Malformed, "the line has a digit in a gap of {name}, or # for a cell")
            }
            ([line], ..) => fault!(
                Malformed,
                "there are {} cells, but {name} has {}, or {} with the gaps",
                line.symbols.len(),
                self.shape.cell_count(),
                height * width
            ),
            (_, Some(_), _) if self.may_be_separate_grids(rows) => fault!(
                Malformed,
                "these are not the {} grids of {name} in reading order, with their shared cells alike",
                self.shape.origins().len()
            ),
            (_, Some(found), Some(length)) if found == length => {
                fault!(Malformed, "row {number} has a digit in a gap of {name}, or # for a cell")
            }
            (_, Some(found), Some(length)) => {
                let what = if gaps == Gaps::None { "cells" } else { "cells and gaps" };
                fault!(Malformed, "row {number} has {found} {what}, but in {name} it has {length}")
            }
            (_, None, None) => {
                fault!(Malformed, "the rows are not indented as those of {name} are")
            }
            _ => fault!(Malformed, "there are {} rows, but {name} has {height}", rows.len()),
        }
    }

    fn described(&self) -> String {
        let size = self.shape.size();
        match self.name {
            Variant::Overlap => format!("this layout of {size}x{size} grids"),
            name => format!("a {name} of {size}x{size} grids"),
        }
    }
}
