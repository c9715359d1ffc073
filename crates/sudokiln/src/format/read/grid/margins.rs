//! Finds the grid in a sheet that has empty rows or columns around it.
//!
//! The grid's own outer rows may be empty too, so that it fits in several places. The place that
//! gives a unique solution is then chosen: a wrong offset moves clues into other boxes, which
//! rarely leaves a valid puzzle.

use std::ops::RangeInclusive;

use super::role::{Line, Role};
use crate::format::ReadOptions;
use crate::format::error::fault;
use crate::format::read::results::Block;
use crate::format::symbols::{self, COMMON_SIZES};
use crate::format::token::Token;
use crate::{BoxShape, Limit, Puzzle};

/// The work allowed for proving one placement unique. It is enough for puzzles made for people.
const WORK: u64 = 100_000;

/// The first and last of `0..count` that are in use.
fn extent(count: usize, is_used: impl Fn(usize) -> bool) -> Option<RangeInclusive<usize>> {
    Some((0..count).find(|&at| is_used(at))?..=(0..count).rfind(|&at| is_used(at))?)
}

/// Whether the digits of a grid would also fit a smaller one, with the rest as margins.
pub(crate) fn could_hold_smaller(size: usize, values: &[u8]) -> bool {
    let rows = extent(size, |row| (0..size).any(|column| values[row * size + column] != 0));
    let columns = extent(size, |column| (0..size).any(|row| values[row * size + column] != 0));
    let top = values.iter().copied().max().map_or(0, usize::from);
    let needed =
        rows.zip(columns).map(|(rows, columns)| rows.count().max(columns.count()).max(top));
    needed.is_some_and(|needed| needed < size)
}

struct Sheet<'a> {
    lines: &'a [&'a Line],
    fields: Vec<Vec<Token<'a>>>,
    width: usize,
}

/// The first grid in `lines` and how many lines it takes, if they are a sheet with margins.
pub(crate) fn read(lines: &[Line], options: &ReadOptions) -> Option<(Block, usize)> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.role != Role::Gap).collect();
    let (block, height) = read_rows(&rows, options)?;
    let is_taken = |line: &&Line| rows.get(height).is_none_or(|next| line.number < next.number);
    Some((block, lines.iter().take_while(is_taken).count()))
}

fn read_rows(lines: &[&Line], options: &ReadOptions) -> Option<(Block, usize)> {
    let sheet = Sheet::new(lines)?;
    let (height, width) = (lines.len(), sheet.width);
    let first_row = (0..height).find(|&row| !sheet.is_empty_row(row))?;
    let columns =
        extent(width, |column| (0..height).any(|row| !sheet.text(row, column).is_empty()))?;
    let (first_column, last_column) = columns.clone().into_inner();
    let has_wide_margin =
        first_row > 1 || (1..=2).all(|up| sheet.is_empty_row(height.saturating_sub(up)));
    let is_stack = first_column == 0 && COMMON_SIZES.contains(&width) && height % width == 0;
    if first_row + first_column == 0 && last_column + 2 >= width
        || is_stack && height > width && !has_wide_margin
    {
        return None;
    }
    let numbers = sheet.fields.iter().flatten().filter_map(|field| field.text.parse().ok());
    let (top, across) = (numbers.max().unwrap_or(0), columns.count());
    let size = match top == across && BoxShape::for_size(top).is_ok() {
        true => top,
        false => COMMON_SIZES.into_iter().find(|&size| size >= top.max(across))?,
    };
    if (size, size) == (height, width) {
        return None;
    }

    // Spreadsheets omit trailing empty rows and columns, so the grid may extend one past the edge
    // of the sheet.
    let rows = (first_row.saturating_sub(2)..=first_row)
        .filter(|&row| row + size <= height + 1 && sheet.is_empty_row(row + size));
    let lefts = ((last_column + 1).saturating_sub(size).max(first_column.saturating_sub(2))
        ..=first_column)
        .filter(|&left| left + size <= width + 1);
    let places: Vec<_> = rows.flat_map(|row| lefts.clone().map(move |left| (row, left))).collect();
    let is_plain = |&(row, left): &(usize, usize)| {
        let is_last = (row + size..height).all(|row| sheet.is_empty_row(row));
        row + size <= height && left + size <= width && (is_last || left > 0)
    };
    let is_proper = |&place: &(usize, usize)| {
        let entry = sheet.block(place, size, options).puzzle.and_then(|it| it.finish(options));
        entry.is_ok_and(|entry| Puzzle::new(entry.grid, Limit::work(WORK)).is_ok())
    };
    let those = |test: &dyn Fn(&(usize, usize)) -> bool| {
        places.iter().copied().filter(test).collect::<Vec<_>>()
    };
    let is_grid_itself = height == width && COMMON_SIZES.contains(&width);
    let plain = if is_grid_itself { Vec::new() } else { those(&is_plain) };
    let proper = if places.len() == 1 && plain.len() == 1 { Vec::new() } else { those(&is_proper) };
    match (&proper[..], &plain[..]) {
        (&[place], _) | ([], &[place]) => {
            let end = (place.0 + size..height).find(|&row| !sheet.is_empty_row(row));
            // If another grid follows, the empty rows before it are not consumed, since some may
            // belong to it.
            Some((sheet.block(place, size, options), end.map_or(height, |_| place.0 + size)))
        }
        // Several places fit. That is an error, unless the sheet is just the grid with at most a
        // delimiter after each row.
        (_, [_, _, ..]) if height > size || width > size + 1 => {
            let error = fault!(
                Ambiguous,
                "empty rows and columns leave open where the grid starts; write . in its corners"
            );
            Some((Block::new(lines[0].number, Err(error)), height))
        }
        _ => None,
    }
}

impl<'a> Sheet<'a> {
    fn new(lines: &'a [&'a Line]) -> Option<Self> {
        let is_row = |line: &&Line| line.role == Role::Row || line.text.is_empty();
        let has = |&delimiter: &char| lines.iter().any(|line| line.text.contains(delimiter));
        let delimiter =
            ['\t', ';', ','].into_iter().find(has).filter(|_| lines.iter().all(is_row))?;
        let split = |line: &&'a Line| {
            line.token().split(&|c| c == delimiter).into_iter().map(Token::trim).collect()
        };
        let fields: Vec<Vec<_>> = lines.iter().map(split).collect();
        let width = fields.iter().map(Vec::len).max()?;
        // Only tabs get trimmed off the end of a line.
        let is_whole = |row: &Vec<_>| delimiter == '\t' || row.len() == width || row.len() == 1;
        let is_bare =
            fields.iter().all(is_whole) && !lines.iter().any(|line| line.is_column_labels());
        is_bare.then_some(Self { lines, fields, width })
    }

    fn text(&self, row: usize, column: usize) -> &'a str {
        self.fields.get(row).and_then(|row| row.get(column)).map_or("", |field| field.text)
    }

    fn is_empty_row(&self, row: usize) -> bool {
        (0..self.width).all(|column| self.text(row, column).is_empty())
    }

    fn block(&self, (top, left): (usize, usize), size: usize, options: &ReadOptions) -> Block {
        let blank = Token { text: "", ..self.lines[top].token() };
        let token = |cell: usize| {
            let row = self.fields.get(top + cell / size);
            row.and_then(|row| row.get(left + cell % size)).copied().unwrap_or(blank)
        };
        let tokens: Vec<_> = (0..size * size).map(token).collect();
        Block::new(self.lines[top].number, symbols::decode(&tokens, options))
    }
}
