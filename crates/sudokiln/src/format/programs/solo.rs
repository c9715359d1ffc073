//! The game IDs of Solo: `3x3:cells`, `9j:cells,regions`, `3x3k:cells,cages,sums`.

use crate::format::error::fault;
use crate::format::rules::maps::areas;
use crate::format::symbols::size_of;
use crate::format::unchecked::Unchecked;
use crate::format::{Format, ReadError, WriteError};
use crate::{BoxShape, Cage, Cell, Grid, Variant};

/// How many open borders `z` stands for. Unlike the other letters, it implies no wall after them.
const LONGEST_RUN: usize = 26;

/// Each pair of neighbouring cells in Solo's order: along the rows, then down the columns.
fn borders(size: usize) -> Vec<(usize, usize)> {
    let steps = || (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = steps().map(|(row, column)| (row * size + column, row * size + column + 1));
    let down = steps().map(|(column, row)| (row * size + column, (row + 1) * size + column));
    across.chain(down).collect()
}

/// Reads `text` if it starts like a game ID.
pub(crate) fn read(text: &str) -> Option<Result<Unchecked, ReadError>> {
    let id = text.split(' ').next()?;
    let (parameters, description) = id.split_once([':', '#'])?;
    let is_code =
        |text: &str| text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
    // Without letters or `_`, this is a plain line of cells after a label such as `3x3:`. Solo
    // never writes two clues without one of those between them.
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    let (height, rest) = leading_number(parameters)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(pair) => pair,
        None if rest.contains('j') => (1, rest),
        // A single number means square boxes, but could also be the label of a line of cells. So an
        // ID that does not parse is left to the other readers.
        None => {
            return game(height, height, rest, description)
                .ok()
                .filter(|_| is_code(rest) && has_runs)
                .map(Ok);
        }
    };
    if !is_code(flags) || description.is_empty() {
        return None;
    }
    if id[parameters.len()..].starts_with('#') {
        return Some(Err(fault!(
            Unsupported,
            "this is a seed that only Solo can turn into a puzzle; copy its game ID, which has a \
             colon in place of the #"
        )));
    }
    (is_code(description) && has_runs).then(|| game(height, width, flags, description))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn game(
    height: usize,
    width: usize,
    flags: &str,
    description: &str,
) -> Result<Unchecked, ReadError> {
    let size = height.saturating_mul(width).min(999);
    size_of(size * size, Some(size))?;
    let mut parts = description.split(',');
    let mut part =
        |name: &str| parts.next().ok_or_else(|| fault!(Malformed, "the game ID lacks its {name}"));
    let clues = numbers(part("clues")?, size)?;
    let mut puzzle = Unchecked::new(clues.iter().map(|&clue| clue.min(255) as u8).collect());
    if flags.contains('j') || width == 1 {
        let regions = walled_areas(part("regions")?, size)?;
        puzzle.rules.regions = regions.into_iter().map(|first| first as u32).collect();
    } else {
        puzzle.rules.box_shape = Some(BoxShape::new(height, width)?);
    }
    if flags.contains('x') {
        puzzle.rules.add_variant(Variant::Diagonal);
    }
    if flags.contains('k') {
        let cages = walled_areas(part("cages")?, size)?;
        for (cell, sum) in
            numbers(part("sums")?, size)?.into_iter().enumerate().filter(|pair| pair.1 > 0)
        {
            let cells =
                (0..cages.len()).filter(|&other| cages[other] == cages[cell]).map(Cell::new);
            puzzle.rules.cages.push(Cage { sum: sum as u32, cells: cells.collect() });
        }
        if puzzle.rules.cages.iter().map(|cage| cage.cells.len()).sum::<usize>() < cages.len() {
            return Err(fault!(Malformed, "a cage of the game ID has no sum"));
        }
    }
    match parts.next() {
        Some(_) => Err(fault!(Malformed, "the game ID has more parts than its type calls for")),
        None => Ok(puzzle),
    }
}

/// A number for each cell. A letter stands for 1 to 26 zeros, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Result<Vec<usize>, ReadError> {
    let mut all = Vec::new();
    while let Some(&first) = text.as_bytes().first().filter(|_| all.len() <= 2 * size * size) {
        match (first, leading_number(text)) {
            (_, Some((number, rest))) => {
                all.push(number);
                text = rest;
                continue;
            }
            (b'a'..=b'z', _) => all.resize(all.len() + usize::from(first - b'a') + 1, 0),
            (b'_', _) => {}
            _ => return Err(fault!(Malformed, "the game ID holds a number that is too large")),
        }
        text = &text[1..];
    }
    size_of(all.len(), Some(size)).map(|_| all)
}

/// Each cell's area, from the lengths of the runs of open borders between one wall and the next.
fn walled_areas(text: &str, size: usize) -> Result<Vec<usize>, ReadError> {
    let borders = borders(size);
    // Solo reads `z` as 26 open borders but writes it for 25, so both are tried.
    let decode = |longest: usize| {
        let mut is_open = Vec::new();
        for code in text.bytes().take(borders.len() + 2) {
            let run = match code {
                b'_' => 0,
                b'a'..=b'y' => usize::from(code - b'a') + 1,
                b'z' => longest,
                _ => return None,
            };
            is_open.resize(is_open.len() + run, true);
            is_open.extend((code != b'z').then_some(false));
        }
        (is_open.len() == borders.len() + 1).then_some(is_open)
    };
    let is_open = decode(LONGEST_RUN).or_else(|| decode(LONGEST_RUN - 1));
    let is_open = is_open.ok_or_else(|| {
        fault!(Malformed, "the borders in the game ID do not fit a {size}x{size} grid")
    })?;
    let open: Vec<_> =
        borders.into_iter().zip(is_open).filter_map(|(pair, open)| open.then_some(pair)).collect();
    Ok(areas(size, &|a, b| open.contains(&(a, b))))
}

pub(crate) fn write(grid: &Grid) -> Result<String, WriteError> {
    let (rules, size) = (grid.rules(), grid.rules().size());
    let refuse =
        |what: &str| WriteError::CannotHold { format: Format::Solo, what: what.to_owned() };
    let flag = |variant, flag| if rules.has(variant) { flag } else { "" };
    let shape = rules.box_shape().map_or_else(|| format!("{size}j"), |shape| shape.to_string());
    let clues = write_numbers(grid.values().iter().map(|&value| value.into()));
    let mut id =
        format!("{shape}{}{}:{clues}", flag(Variant::Diagonal, "x"), flag(Variant::Killer, "k"));
    if rules.has(Variant::Jigsaw) {
        let labels: Vec<usize> = rules.regions().iter().map(|&label| label.into()).collect();
        id += &write_walls(&labels, size).ok_or_else(|| refuse("regions that are in pieces"))?;
    }
    if rules.has(Variant::Killer) {
        let (mut labels, mut sums) = (vec![usize::MAX; size * size], vec![0; size * size]);
        for (label, cage) in rules.cages().iter().enumerate() {
            cage.cells.iter().for_each(|cell| labels[cell.index()] = label);
            sums[cage.cells[0].index()] = cage.sum;
        }
        if labels.contains(&usize::MAX) || rules.cages().iter().any(|cage| cage.cells.len() == 1) {
            return Err(refuse("a killer puzzle with one-cell cages or with cells in no cage"));
        }
        id += &write_walls(&labels, size).ok_or_else(|| refuse("cages that are in pieces"))?;
        id = format!("{id},{}", write_numbers(sums.into_iter()));
    }
    Ok(id)
}

/// The letter for a run of 1 to 26.
fn run_letter(length: usize) -> char {
    char::from(b'a' + length as u8 - 1)
}

fn write_numbers(numbers: impl Iterator<Item = u32>) -> String {
    let numbers: Vec<u32> = numbers.collect();
    let mut text = String::new();
    for run in numbers.chunk_by(|&a, &b| (a == 0) == (b == 0)) {
        match run[0] {
            0 => text.extend(run.chunks(26).map(|zeros| run_letter(zeros.len()))),
            _ => text += &run.iter().map(u32::to_string).collect::<Vec<_>>().join("_"),
        }
    }
    text
}

/// A comma, then the encoded walls between cells with different labels. `None` if some label's
/// cells are not connected, since walls cannot express that.
fn write_walls(labels: &[usize], size: usize) -> Option<String> {
    let pieces = areas(size, &|a, b| labels[a] == labels[b]);
    let first_with = |label| labels.iter().position(|other| other == label);
    if labels.iter().zip(pieces).any(|(label, first)| first_with(label) != Some(first)) {
        return None;
    }
    let mut text = ",".to_owned();
    for run in borders(size).split(|&(a, b)| labels[a] != labels[b]) {
        text += &"z".repeat(run.len() / LONGEST_RUN);
        text.push(if run.len() % LONGEST_RUN == 0 {
            '_'
        } else {
            run_letter(run.len() % LONGEST_RUN)
        });
    }
    Some(text)
}
