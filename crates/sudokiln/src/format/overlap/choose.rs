//! Chooses among the layouts that some rows fit.

use super::fit::Fit;
use super::layouts::{Layout, Stated, grids_text};
use super::symbols::{Row, is_digit};
use crate::format::ReadError;
use crate::format::error::fault;
use crate::format::symbols::is_square;
use crate::format::unchecked::Unchecked;
use crate::model::Meter;
use crate::solve::capped_counts;
use crate::{Cell, Grid, Limit, Rules, Variant};

/// A layout is inferred only from at least this many symbols, which are the cells of the smallest
/// one that can be inferred.
pub(crate) const MIN_INFERRED_CELLS: usize = 126;
/// The work allowed for telling whether the givens can be solved on one layout.
const TRIAL_WORK: u64 = 100_000;

impl Layout {
    fn grids(&self) -> Vec<[usize; 2]> {
        self.shape.origins().iter().map(|&origin| origin.into()).collect()
    }
}

impl Fit<'_> {
    fn puzzle(&self) -> Unchecked {
        let value = |&symbol: &u8| if is_digit(symbol) { symbol - b'0' } else { 0 };
        let mut puzzle = Unchecked::new(self.cells.iter().map(value).collect());
        (puzzle.rules.box_shape, puzzle.rules.grids) =
            (Some(self.layout.boxes), self.layout.grids());
        puzzle
    }

    /// The number of solutions, capped at 2. It is also 2 if the search runs out of work.
    fn solutions(&self) -> u64 {
        let rules =
            Rules::builder().box_shape(self.layout.boxes).grids(self.layout.grids()).build();
        let Some(grid) = rules.ok().and_then(|it| Grid::new(it, &self.puzzle().givens).ok()) else {
            return 0;
        };
        let counts = capped_counts(&[grid], 2, &mut Meter::new(Limit::default(), TRIAL_WORK));
        counts.map_or(2, |counts| counts[0])
    }

    /// Whether the givens are numerous and spread widely enough to infer this layout. That rules
    /// out a single grid among a sheet's empty cells. The givens must also have a unique solution
    /// if the layout has no name, or if the text could instead be one large grid or a line of
    /// several small ones.
    fn is_plausible(&self, text: &[Row]) -> bool {
        let (shape, (height, width)) = (&self.layout.shape, self.layout.shape.rows_and_columns());
        let has_given = |cell: &Cell| is_digit(self.cells[cell.index()]);
        let (rows, columns): (Vec<_>, Vec<_>) =
            shape.cells().filter(has_given).map(|it| shape.place(it)).unzip();
        let spans = |lines: &[usize], extent: usize| {
            lines
                .iter()
                .max()
                .zip(lines.iter().min())
                .is_some_and(|(last, first)| last - first + 3 >= extent)
        };
        let may_be_other = match text {
            [Row { symbols, .. }] if symbols.len() != 441 => {
                is_square(symbols.len())
                    || [16, 36, 81].iter().any(|cells| symbols.len() % cells == 0)
            }
            _ => (height, width) == (12, 12),
        };
        8 * rows.len() >= shape.cell_count()
            && spans(&rows, height)
            && spans(&columns, width)
            && (0..shape.origins().len()).all(|grid| shape.cells_in(grid).any(|it| has_given(&it)))
            && (!may_be_other && self.layout.name != Variant::Overlap || self.solutions() == 1)
    }
}

/// Reads `rows` as overlapping grids. If they fit no layout, the result is an error where a layout
/// is stated, and `None` otherwise.
pub(super) fn read(rows: &[Row], stated: &Stated) -> Option<Result<Unchecked, ReadError>> {
    let is_stated = stated.is_overlapping();
    let count: usize = rows.iter().map(|row| row.symbols.len()).sum();
    if count < if is_stated { 1 } else { MIN_INFERRED_CELLS } {
        return None;
    }
    let layouts = match stated.layouts() {
        Ok(layouts) => layouts,
        Err(error) => return Some(Err(error)),
    };
    let mut fits: Vec<_> = layouts.iter().flat_map(|it| it.fits(rows, is_stated)).collect();
    fits.retain(|fit| is_stated || fit.is_plausible(rows));
    let preferences: [fn(&Fit) -> bool; 4] = [
        |fit| fit.shows_gaps,
        |fit| fit.solutions() == 1,
        |fit| fit.solutions() > 0,
        |fit| fit.layout.name != Variant::Overlap,
    ];
    for is_preferred in preferences {
        if fits.len() > 1 && fits.iter().any(is_preferred) {
            fits.retain(is_preferred);
        }
    }
    Some(match &fits[..] {
        [] if is_stated => Err(likeliest(&layouts, rows)?.misfit(rows)),
        [] => return None,
        [only] => Ok(only.puzzle()),
        [one, other, ..] if one.layout.shape == other.layout.shape => Err(fault!(
            Ambiguous,
            "the picture could start in several places; delete the empty rows and columns around it"
        )),
        [upright, ..] if is_stated => Ok(upright.puzzle()),
        [one, other, ..] => Err(ambiguity(one.layout, other.layout)),
    })
}

/// The layout that fits the longest run of `rows` from the top. The earliest wins a tie.
pub(super) fn likeliest<'l>(layouts: &'l [Layout], rows: &[Row]) -> Option<&'l Layout> {
    layouts.iter().rev().max_by_key(|layout| layout.fitting_rows(rows).0)
}

fn ambiguity(one: &Layout, other: &Layout) -> ReadError {
    let option = |layout: &Layout| match layout.name {
        name if name == Variant::Overlap || one.name == other.name => {
            format!("--grids \"{}\"", grids_text(&layout.grids()))
        }
        name => format!("--variant {name}"),
    };
    fault!(
        Ambiguous,
        "the givens fit more than one layout of overlapping grids; choose with {} or {}",
        option(one),
        option(other)
    )
}
