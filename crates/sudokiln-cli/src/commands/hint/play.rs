//! A player's entries and pencil marks, from the options or from the puzzle's own record.

use std::ffi::OsStr;

use anyhow::{Context, anyhow, ensure};
use sudokiln::format::{Entry, ReadOptions, Reader};
use sudokiln::{Cell, Digit, DigitSet, Grid, Rules, Variant};

use crate::input::{Item, MOST_TEXT_BYTES, Origin, read_whole};
use crate::run::Run;

/// The texts of `--entries` and `--marks`. They can be parsed only once the puzzle's rules are
/// known.
pub(super) struct PlayerInput {
    entries: Option<Vec<u8>>,
    marks: Option<Vec<u8>>,
}

/// A position in play.
pub(super) struct Play {
    /// The givens and the entries.
    pub(super) grid: Grid,
    /// The pencil marks of each cell, or empty if none were supplied.
    pub(super) marks: Vec<DigitSet>,
}

impl PlayerInput {
    pub(super) fn read(
        entries: Option<&OsStr>,
        marks: Option<&OsStr>,
        run: &Run,
    ) -> anyhow::Result<Self> {
        let read = |argument: &OsStr| {
            let origin = Origin::of(argument);
            let context = || format!("cannot read {}", origin.name(1));
            let (source, _) = origin.open(&run.stop).with_context(context)?;
            read_whole(source, MOST_TEXT_BYTES).with_context(context)
        };
        Ok(Self { entries: entries.map(read).transpose()?, marks: marks.map(read).transpose()? })
    }

    /// The options win over what the puzzle's record says.
    pub(super) fn play(&self, item: Item<'_>) -> anyhow::Result<Play> {
        let grid = match &self.entries {
            Some(text) => with_entries(item.grid, text).context("--entries")?,
            None => item.entry.map_or_else(|| item.grid.clone(), Entry::position),
        };
        let marks = match &self.marks {
            Some(text) => marks(&grid, text).context("--marks")?,
            None => item.entry.and_then(Entry::marks).unwrap_or_default().to_vec(),
        };
        Ok(Play { grid, marks })
    }
}

fn with_entries(givens: &Grid, text: &[u8]) -> anyhow::Result<Grid> {
    let (rules, mut grid) = (givens.rules(), givens.clone());
    let entries = match list(rules, text) {
        Some(list) => list?,
        None => digits_of(&entry(rules, text)?.position()).collect(),
    };
    for (cell, digits) in entries {
        let label = rules.label(cell);
        let digit = digits.single().with_context(|| format!("{label} needs exactly one digit"))?;
        let given = givens.get(cell).unwrap_or(digit);
        ensure!(given == digit, "{label} holds the given {given}, so it cannot take {digit}");
        grid.set(cell, Some(digit));
    }
    Ok(grid)
}

fn marks(grid: &Grid, text: &[u8]) -> anyhow::Result<Vec<DigitSet>> {
    let rules = grid.rules();
    let mut marks = vec![DigitSet::EMPTY; rules.cell_count()];
    let noted = match list(rules, text) {
        Some(list) => list?,
        None => {
            let entry = entry(rules, text)?;
            // In a pencil-mark grid, a cell with one mark looks like a placed digit. So digits
            // count as marks too.
            let several = rules.cells().zip(entry.marks().unwrap_or_default().iter().copied());
            several.chain(digits_of(&entry.position())).collect()
        }
    };
    for (cell, digits) in noted.into_iter().filter(|&(cell, _)| grid.get(cell).is_none()) {
        marks[cell.index()] |= digits;
    }
    Ok(marks)
}

fn digits_of(grid: &Grid) -> impl Iterator<Item = (Cell, DigitSet)> {
    grid.rules().cells().filter_map(|cell| Some((cell, DigitSet::only(grid.get(cell)?))))
}

/// Reads a grid of the same size as the puzzle.
fn entry(rules: &Rules, text: &[u8]) -> anyhow::Result<Entry> {
    let size = rules.size();
    if rules.has(Variant::Jigsaw)
        && let Ok(grid) = Grid::from_line(rules.clone(), String::from_utf8_lossy(text).trim())
    {
        // Handled here because `Reader` refuses a bare line of a size that has no boxes, such as
        // 7x7.
        return Ok(grid.into());
    }
    let mut options = ReadOptions::default();
    options.size = Some(size);
    if rules.overlaps() {
        (options.grids, options.box_shape) = (rules.grids(), rules.box_shape());
    }
    let entry = Reader::new(text, &options).next().context("there is no grid")??;
    ensure!(entry.grid.rules().size() == size, "the grid is not {size}x{size} like the puzzle");
    ensure!(entry.grid.rules().grids() == rules.grids(), "the grids do not lie as the puzzle's do");
    Ok(entry)
}

/// Reads text such as `r1c2=5, r3c4=27`, if that is how it starts.
fn list(rules: &Rules, text: &[u8]) -> Option<anyhow::Result<Vec<(Cell, DigitSet)>>> {
    let text = str::from_utf8(text).ok()?.trim().to_ascii_lowercase();
    let item = |item: &str| {
        let (place, symbols) = item.strip_prefix('r')?.split_once('=')?;
        let (row, column) = place.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let digit = |symbol| Digit::from_symbol(symbol).filter(|&it| rules.digits().contains(it));
        let digits = symbols.to_ascii_uppercase().chars().map(digit).collect::<Option<_>>()?;
        Some((rules.cell(index(row)?, index(column)?)?, digits))
    };
    let items = text.split([',', ';', ' ', '\t', '\r', '\n']).filter(|item| !item.is_empty());
    let wrong =
        |text| anyhow!("\"{text}\" is not a cell of this grid with its digits, as in r1c2=3");
    let is_list = text.starts_with('r') && text.contains('=');
    is_list.then(|| items.map(|text| item(text).ok_or_else(|| wrong(text))).collect())
}
