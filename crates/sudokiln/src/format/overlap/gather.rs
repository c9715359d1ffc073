//! Holds lines back for as long as they may be the rows of overlapping grids.
//!
//! Lines that turn out to be something else go on to the other readers, in their order.

use super::choose::{self, likeliest};
use super::fit::Gaps;
use super::layouts::{Layout, Stated};
use super::symbols::{Kind, NOTHING, Row, kind};
use crate::format::ReadError;
use crate::format::error::{Location, excerpt, fault};
use crate::format::read::results::{Block, Lines};

/// More lines than the tallest picture has, with a border under every row.
const MOST_LINES: usize = 160;

#[derive(Default)]
pub(crate) struct Gathered {
    lines: Lines,
    rows: Vec<Row>,
    /// The layouts that the rows so far still fit, as indices into `Stated::layouts`, each with its
    /// convention for gaps.
    fitting: Vec<(usize, Gaps)>,
    /// The number of the first column, if the columns are numbered.
    numbering: Option<usize>,
    /// The error in one of the rows. Once it is set, the remaining rows of the picture are skipped.
    fault: Option<ReadError>,
}

impl Gathered {
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Adds the line if it can start or continue a picture, and returns whether it did.
    pub(crate) fn add(&mut self, number: u64, raw: &str, stated: &Stated) -> bool {
        // An invalid stated layout is reported later, when the rules are built.
        let layouts = stated.layouts().unwrap_or_default();
        if layouts.is_empty() || self.lines.len() >= MOST_LINES {
            return false;
        }
        let is_damaged_row =
            || 2 * raw.matches(char::is_alphabetic).count() < raw.trim().len() && raw.len() < 200;
        let is_taken = match kind(raw, &self.rows, self.numbering) {
            // A single blank line may separate the bands of a picture.
            Kind::Blank => {
                let follows_blank =
                    self.lines.last().is_none_or(|(_, line)| line.trim().is_empty());
                !follows_blank
                    && self.fault.is_none()
                    && !self.rows.is_empty()
                    && !self.is_whole(&layouts, stated)
            }
            Kind::Other if self.fault.is_some() => is_damaged_row(),
            Kind::Other if is_damaged_row() && self.is_certain(&layouts, stated) => {
                let fault = fault!(
                    Malformed,
                    "{} has a symbol that is no digit, blank or gap",
                    excerpt(raw)
                );
                self.fault = Some(fault.at(Location::line(number)));
                true
            }
            Kind::Other => false,
            _ if self.fault.is_some() => true,
            Kind::Row(row) => self.add_row(number, row, &layouts, stated),
            Kind::Frame => true,
            Kind::Numbering(first) => {
                (self.numbering, self.rows) = (Some(first), Vec::new());
                true
            }
        };
        self.lines.extend(is_taken.then(|| (number, raw.to_owned())));
        is_taken
    }

    fn add_row(&mut self, number: u64, row: Row, layouts: &[Layout], stated: &Stated) -> bool {
        let mut fitting = match self.rows.is_empty() {
            true => (0..layouts.len()).flat_map(|id| Gaps::EACH.map(|gaps| (id, gaps))).collect(),
            false => self.fitting.clone(),
        };
        fitting.retain(|&(id, gaps)| {
            layouts[id].split_row(self.rows.len(), &row.symbols, gaps).is_some()
        });
        let is_in_sheet = self.rows.first().map_or(starts_sheet(&row, stated), |it| {
            it.is_delimited && row.is_delimited && starts_sheet(it, stated)
        });
        // A complete picture ends before this row, unless the row fits a taller layout.
        let is_whole = fitting.is_empty() && self.is_whole(layouts, stated);
        let is_certain = fitting.is_empty() && self.is_certain(layouts, stated);
        self.rows.push(row);
        let may_be_apart =
            |it: &Layout| layouts[0].boxes == it.boxes && it.may_be_separate_grids(&self.rows);
        let is_apart = stated.is_overlapping() && layouts.iter().any(may_be_apart);
        if is_apart || !is_whole && (is_in_sheet || !fitting.is_empty()) {
            self.fitting = fitting;
        } else if is_certain {
            self.fault = likeliest(layouts, &self.rows)
                .map(|it| it.misfit(&self.rows).at(Location::line(number)));
        } else {
            self.rows.pop();
            return false;
        }
        true
    }

    /// Whether the rows make a complete picture. In a sheet they may be counted from the first row
    /// with a digit, or from the top.
    fn is_whole(&self, layouts: &[Layout], stated: &Stated) -> bool {
        let has_height = |layout: &Layout, height| layout.shape.rows_and_columns().0 == height;
        let filled = self.rows.iter().skip_while(|row| !row.has_digits()).count();
        let fits_from_top =
            self.fitting.iter().any(|&(id, _)| has_height(&layouts[id], self.rows.len()));
        match self.rows.first().is_some_and(|row| row.is_delimited) {
            true => {
                (layouts.iter().any(|it| has_height(it, filled))
                    || fits_from_top && !self.may_be_lower())
                    && matches!(choose::read(&self.rows, stated), Some(Ok(_)))
            }
            false => fits_from_top,
        }
    }

    /// Whether the first row is empty. It may then be a margin, with the picture one row lower.
    fn may_be_lower(&self) -> bool {
        self.rows[0].symbols.iter().all(|&symbol| symbol == NOTHING)
    }

    /// Whether the rows are certainly an unfinished picture, so that a bad row is an error and is
    /// not left to the other readers.
    fn is_certain(&self, layouts: &[Layout], stated: &Stated) -> bool {
        let is_ragged =
            self.rows.windows(2).any(|it| it[0].symbols.len().abs_diff(it[1].symbols.len()) > 2);
        let is_wide =
            self.rows.first().is_some_and(|row| row.symbols.len() > 20 && !row.is_delimited);
        let has_enough =
            self.rows.len() > 6 && (is_ragged || is_wide && self.rows.iter().any(has_repeats));
        !self.fitting.is_empty()
            && (stated.is_overlapping() || has_enough)
            && !self.is_whole(layouts, stated)
    }

    /// The picture as a block. If the lines are no picture, they are returned as `Err` for the
    /// other readers.
    pub(crate) fn finish(self, stated: &Stated) -> Result<Block, Lines> {
        let unfinished = || {
            let layouts = stated.layouts().ok().filter(|it| self.is_certain(it, stated))?;
            Some(Err(likeliest(&layouts, &self.rows)?.misfit(&self.rows)))
        };
        let read = || choose::read(&self.rows, stated).or_else(unfinished);
        match self.fault.clone().map(Err).or_else(read) {
            Some(puzzle) => Ok(Block::new(self.lines[0].0, puzzle)),
            None => Err(self.lines),
        }
    }
}

/// Whether `row` may be the first of a sheet that holds a picture. Unless a layout is stated, rows
/// that could be a whole 4x4 or 6x6 puzzle are excluded.
fn starts_sheet(row: &Row, stated: &Stated) -> bool {
    let fields = row.symbols.len();
    let is_4x4 = fields == 16
        && row.has_digits()
        && row.symbols.iter().all(|&it| !(b'5'..=b'9').contains(&it));
    row.is_delimited
        && fields < 48
        && (stated.is_overlapping() || fields >= 12 && fields != 36 && !is_4x4)
}

/// Whether a digit occurs twice in `row`, which shows that it is no row of a single large grid.
fn has_repeats(row: &Row) -> bool {
    (b'1'..=b'9').any(|digit| row.symbols.iter().filter(|&&symbol| symbol == digit).count() > 1)
}
