//! The game IDs of Solo: `3x3:cells`, `9j:cells,regions`, `3x3k:cells,cages,sums`.

use crate::format::ReadError;
use crate::format::draft::Draft;
use crate::format::drawing::areas;
use crate::format::error::fault;
use crate::format::solo::{LONGEST_RUN, borders};
use crate::format::symbols::size_of;
use crate::{BoxShape, Cage, Cell, Variant};

/// Reads `text` if it starts like a game ID.
pub(super) fn read(text: &str) -> Option<Result<Draft, ReadError>> {
    let id = text.split(' ').next()?;
    let (parameters, description) = id.split_once([':', '#'])?;
    let is_code =
        |text: &str| text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
    let (height, rest) = leading_number(parameters)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(pair) => pair,
        None if rest.contains('j') => (1, rest),
        None => return None,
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
    // A size before a plain line is a label: Solo writes no two digits of a small grid in a row.
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    (is_code(description) && has_runs).then(|| game(height, width, flags, description))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn game(height: usize, width: usize, flags: &str, description: &str) -> Result<Draft, ReadError> {
    let size = height.saturating_mul(width).min(999);
    size_of(size * size, Some(size))?;
    let mut parts = description.split(',');
    let mut part =
        |name: &str| parts.next().ok_or_else(|| fault!(Malformed, "the game ID lacks its {name}"));
    let clues = numbers(part("clues")?, size)?;
    let mut draft = Draft::new(clues.iter().map(|&clue| clue.min(255) as u8).collect());
    if flags.contains('j') || width == 1 {
        let regions = walled_areas(part("regions")?, size)?;
        draft.record.regions = regions.into_iter().map(|first| first as u32).collect();
    } else {
        draft.record.box_shape = Some(BoxShape::new(height, width)?);
    }
    if flags.contains('x') {
        draft.add_variant(Variant::Diagonal);
    }
    if flags.contains('k') {
        let cages = walled_areas(part("cages")?, size)?;
        for (cell, sum) in
            numbers(part("sums")?, size)?.into_iter().enumerate().filter(|pair| pair.1 > 0)
        {
            let cells =
                (0..cages.len()).filter(|&other| cages[other] == cages[cell]).map(Cell::new);
            draft.record.cages.push(Cage { sum: sum as u32, cells: cells.collect() });
        }
        if draft.record.cages.iter().map(|cage| cage.cells.len()).sum::<usize>() < cages.len() {
            return Err(fault!(Malformed, "a cage of the game ID has no sum"));
        }
    }
    match parts.next() {
        Some(_) => Err(fault!(Malformed, "the game ID has more parts than its type calls for")),
        None => Ok(draft),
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
