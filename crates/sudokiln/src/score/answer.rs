//! Finding the one grid that the text of an answer offers.
//!
//! Nothing here sees the solution, so listing several guesses cannot raise a score.

use serde_json::{Map, Value};

use super::{fits, markup};
use crate::format::{self, Entry, ReadOptions};
use crate::{Digit, Grid, Rules, json};

/// The digits of a grid row by row, with 0 for a blank.
type Values = Vec<u8>;

pub(super) fn read(text: &str, givens: &Grid) -> Option<Values> {
    as_is_or_plain(text, |text| in_text(text, givens).or_else(|| in_object(text, givens)))
}

/// The text is tried as it stands first, because `*` and a final `.` can also be blank cells.
fn as_is_or_plain(text: &str, read: impl Fn(&str) -> Option<Values>) -> Option<Values> {
    read(text).or_else(|| {
        let plain = markup::remove(text);
        read(&plain).or_else(|| read(plain.strip_suffix(['.', '。', '!'])?))
    })
}

fn in_text(text: &str, givens: &Grid) -> Option<Values> {
    let rules = givens.rules();
    let choose = |grids| only_answer(grids, givens);
    bare_grids(text, rules).and_then(choose).or_else(|| any_format(text, givens).and_then(choose))
}

/// Reads the fields `solution` and `answer` of a JSON object. They must agree if it has both.
fn in_object(text: &str, givens: &Grid) -> Option<Values> {
    let object: Map<String, Value> = serde_json::from_str(text).ok()?;
    let is_answer = |name: &str| ["solution", "answer"].contains(&name.to_lowercase().as_str());
    let grids = object.iter().filter(|(name, _)| is_answer(name)).filter_map(|(_, value)| {
        let text = value.as_str().map_or_else(|| json::text(value), str::to_owned);
        as_is_or_plain(&text, |text| in_text(text, givens))
    });
    only_answer(grids.collect(), givens)
}

/// The grid that is left when repeats and copies of the puzzle are set aside, if it keeps the givens.
fn only_answer(mut grids: Vec<Values>, givens: &Grid) -> Option<Values> {
    // A puzzle that has no blanks is its own answer.
    grids.retain(|grid| grid != givens.values() || !grid.contains(&0));
    grids.dedup();
    let [only] = grids.try_into().ok()?;
    fits(givens, &only).then_some(only)
}

/// Reads one or two grids that have only spaces, brackets, bars and commas between their cells.
///
/// The general reader is slower. It also refuses a bare grid of a size that has no boxes, such as the
/// answer to a 7x7 jigsaw.
fn bare_grids(text: &str, rules: &Rules) -> Option<Vec<Values>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "[],|".contains(symbol);
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let from_symbol = |symbol: char| match symbol {
        '.' => Some(0),
        // In a larger grid, 0 may be the first of the digits 0 to F.
        '0' => (rules.size() <= 9).then_some(0),
        _ => Digit::from_symbol(symbol).map(Digit::get),
    };
    let from_number = |word: &str| match word {
        "." => Some(0),
        _ => word.parse().ok().filter(|&number| number != 0),
    };
    let cells = rules.cell_count();
    let grids = |values: &mut dyn Iterator<Item = Option<u8>>| {
        let values: Values = values.take(2 * cells + 1).collect::<Option<_>>()?;
        let is_whole = values.len() == cells || values.len() == 2 * cells;
        is_whole.then(|| values.chunks(cells).map(<[u8]>::to_vec).collect())
    };
    grids(&mut words.clone().flat_map(str::chars).map(from_symbol))
        .or_else(|| grids(&mut words.map(from_number)))
}

/// Where a format holds a puzzle together with its solution, only the solution counts.
fn any_format(text: &str, givens: &Grid) -> Option<Vec<Values>> {
    let rules = givens.rules();
    let mut options = ReadOptions { size: Some(rules.size()), ..ReadOptions::default() };
    if rules.overlaps() {
        (options.grids, options.box_shape) = (rules.grids(), rules.box_shape());
    }
    let values =
        |entry: &Entry| entry.solution().unwrap_or_else(|| entry.position()).values().to_vec();
    let entries = format::parse_all(text, &options).ok()?;
    Some(entries.iter().map(values).chain(one_word_grids(text, givens)).collect())
}

/// The words that are whole grids and keep the givens. The general reader takes the first grid of a
/// line as a puzzle, and may take a second one for a comment.
fn one_word_grids(text: &str, givens: &Grid) -> impl Iterator<Item = Values> {
    let cells = givens.rules().cell_count();
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '.');
    let words = words
        .map(move |word| word.strip_suffix('.').filter(|it| it.len() == cells).unwrap_or(word));
    let grids = words
        .filter(move |word| word.len() == cells)
        .filter_map(|word| bare_grids(word, givens.rules()));
    grids.flatten().filter(|values| fits(givens, values))
}
