//! The fast path for files of 81-character lines, which are read straight from the buffer.
//!
//! It accepts only lines that the general reader would read the same way, and leaves all others to
//! that reader.

use super::source::{Source, line_end};
use crate::format::{Entry, Record};
use crate::{Grid, Rules};

const CELLS: usize = 81;

/// What the lines of a run have in common.
#[derive(Clone)]
pub(crate) struct Bulk {
    pub(crate) rules: Rules,
    /// The lines are rows under a header, so what follows a puzzle is a field and no comment.
    pub(crate) is_table: bool,
}

impl Bulk {
    /// Reads the next line if it is fully buffered and is a plain puzzle. Otherwise it consumes
    /// nothing.
    #[inline]
    pub(crate) fn read<R: ?Sized>(&self, source: &mut Source<R>) -> Option<Entry> {
        let buffered = source.buffered();
        let (start, values) = match values(buffered.first_chunk()?) {
            Some(values) => (0, values),
            None => self.unusual(buffered)?,
        };
        let (length, extras) = match &buffered[start + CELLS..] {
            [b'\n', ..] => (1, None),
            [b'\r', b'\n', ..] => (2, None),
            rest => self.tail(rest)?,
        };
        let line = source.pass_line(start + CELLS + length);
        Some(Entry { grid: Grid::trusted(self.rules.clone(), &values), line, extras })
    }

    /// The offset and values of the cells, in a line that starts with an identifier or has blanks
    /// other than `.` and `0`.
    fn unusual(&self, line: &[u8]) -> Option<(usize, [u8; CELLS])> {
        /// Anything longer could be a 4x4 puzzle.
        const MAX_ID: usize = 15;
        let id = line.iter().take(MAX_ID).take_while(|byte| byte.is_ascii_hexdigit()).count();
        let has_id = id > 0 && !self.is_table && matches!(line[id], b' ' | b'\t' | b',');
        let start = if has_id { id + 1 } else { 0 };
        let cells = line[start..].first_chunk::<CELLS>()?;
        let dotted = cells
            .map(|cell| if matches!(cell, b'-' | b'_' | b'*' | b'x' | b'X') { b'.' } else { cell });
        // A line without digits may be a separator such as `-----` or an empty grid. The general
        // reader decides which.
        Some((start, values(&dotted).filter(|values| *values != [0; CELLS])?))
    }

    /// Parses what follows the cells, a comment or a solution. Returns its length including the
    /// line break, and a record with the solution if there is one.
    fn tail(&self, rest: &[u8]) -> Option<(usize, Option<Box<Record>>)> {
        let (tail, after) = rest.split_at(line_end(rest)?);
        let length = match after {
            [b'\n', ..] => tail.len() + 1,
            [b'\r', b'\n', ..] => tail.len() + 2,
            _ => return None,
        };
        match tail {
            [b','] => Some((length, None)),
            [b',', digits @ ..] if digits.len() == CELLS => {
                let is_full = digits.iter().fold(true, |all, b| all & matches!(b, b'1'..=b'9'));
                // If r1c1 equals a neighbour, this is a map of regions and not a solution.
                let is_full = is_full && digits[0] != digits[1] && digits[0] != digits[9];
                let solution = Some(str::from_utf8(digits).ok().filter(|_| is_full)?.to_owned());
                Some((length, Some(Box::new(Record { solution, ..Record::default() }))))
            }
            _ if self.is_table => None,
            [b'#', ..] | [b' ' | b'\t', b'#', ..] => Some((length, None)),
            // Anything longer could hold a second grid.
            [b' ' | b'\t' | b',' | b';', ..] if tail.len() <= CELLS => Some((length, None)),
            _ => None,
        }
    }
}

/// The values of 81 cells, or `None` unless each is a digit or `.`. The loop has no branches, so
/// that it compiles to vector code.
#[inline]
fn values(cells: &[u8; CELLS]) -> Option<[u8; CELLS]> {
    let mut values = [0; CELLS];
    let mut is_bad = false;
    for (value, &cell) in values.iter_mut().zip(cells) {
        *value = cell.saturating_sub(b'0');
        is_bad |= (cell.wrapping_sub(b'0') > 9) & (cell != b'.');
    }
    (!is_bad).then_some(values)
}
