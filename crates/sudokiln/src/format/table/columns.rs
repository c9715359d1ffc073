//! What a header says: the fields' names, and which columns hold the puzzle and its solution.

use crate::format::read::value::record::{FINDINGS, is_solution_name, puzzle_rank};
use crate::format::rules::names::is_among;
use crate::format::symbols::is_square;

/// The record's fields that a table holds as JSON, in addition to `FINDINGS`.
const JSON_FIELDS: &str = "format size clues index generator request practice steps marks";
/// The fields that have a short text form of their own.
const CODED_FIELDS: &str =
    "solution entries box variants variant grids regions cages constraints all_given";
/// Those that are free text.
const TEXT_FIELDS: &str = "title author seed rules_text rules_warning";
/// Only a table of ours has all these columns.
const OWN_COLUMNS: [&str; 5] = ["puzzle", "size", "box", "variants", "rating_exact"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Json,
    Coded,
    Text,
    /// No field of a record. It is kept as it stands, even if empty.
    Foreign,
}

pub(super) fn kind(name: &str) -> Kind {
    match name {
        _ if is_among(name, JSON_FIELDS) || is_among(name, FINDINGS) => Kind::Json,
        _ if is_among(name, CODED_FIELDS) => Kind::Coded,
        _ if is_among(name, TEXT_FIELDS) => Kind::Text,
        _ => Kind::Foreign,
    }
}

pub(super) struct Columns {
    /// Each column's name and kind. Names that are not empty are unique.
    pub(super) names: Vec<(String, Kind)>,
    /// The indices of the puzzle's columns: a single one, or one for each cell. Empty if the header
    /// does not show which they are.
    pub(super) puzzle: Vec<usize>,
    /// The columns of the solution, if it has one for each cell.
    pub(super) solution: Vec<usize>,
    pub(super) is_ours: bool,
}

impl Columns {
    pub(super) fn new(header: &[&str]) -> Self {
        let mut names: Vec<(String, Kind)> = Vec::new();
        for (at, &written) in header.iter().enumerate() {
            let lower = written.to_ascii_lowercase();
            let is_field = kind(&lower) != Kind::Foreign && !header.contains(&lower.as_str());
            let name = if is_field { lower } else { written.to_owned() };
            let is_taken = !name.is_empty() && names.iter().any(|known| known.0 == name);
            let name = if is_taken { format!("{name}_{}", at + 1) } else { name };
            names.push((name.clone(), kind(&name)));
        }
        let ranks =
            header.iter().enumerate().filter_map(|(at, name)| Some((puzzle_rank(name)?, at)));
        let mut grids = cell_columns(header);
        grids.sort_by_key(|columns| is_solution_name(&stem(header[columns[0]])));
        let mut grids = grids.into_iter();
        let puzzle = grids.next().or(ranks.min().map(|(_, at)| vec![at])).unwrap_or_default();
        let solution = grids.next().unwrap_or_default();
        Self { names, puzzle, solution, is_ours: OWN_COLUMNS.iter().all(|it| header.contains(it)) }
    }
}

fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}

/// For each grid that has a column for every cell, those columns in reading order. They are named
/// as `c0` to `c80`, `r1c1` to `r9c9` or `A1` to `I9`. Fewer than 36 would be the columns of a sheet.
fn cell_columns(header: &[&str]) -> Vec<Vec<usize>> {
    let is_grid = |count: usize| count >= 36 && is_square(count);
    let those = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let is_first = |at: usize| !header[..at].contains(&header[at]);
        (0..header.len()).filter(|&at| test(header[at]) && is_first(at)).collect()
    };
    let numbers = |&at: &usize| -> Vec<u32> {
        header[at].split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let (mut grids, mut stems) = (Vec::new(), Vec::new());
    for family in header.iter().map(|name| stem(name)) {
        if stems.contains(&family) {
            continue;
        }
        let mut columns = those(&|name| name != family && stem(name) == family);
        columns.sort_by_key(numbers);
        // One series of numbers may run on through the solution.
        let count = columns.len();
        let each = [count, count / 2].into_iter().find(|&each| is_grid(each) && count % each == 0);
        grids.extend(each.iter().flat_map(|&each| columns.chunks(each)).map(<[_]>::to_vec));
        stems.push(family);
    }
    // In `A1` the letter may be the row or the column, so these keep the header's order.
    let coordinates = those(
        &|name| matches!(name.as_bytes(), [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic()),
    );
    if grids.is_empty() && is_grid(coordinates.len()) { vec![coordinates] } else { grids }
}
