//! Looks through a value for puzzles: arrays of cells, records, and other programs' objects.

use serde_json::Value;

use super::record::{self, is_solution_name};
use super::{Object, array, foreign, template};
use crate::Rules;
use crate::format::error::{Location, fault};
use crate::format::programs::{fpuzzles, ipuz, sudokupad};
use crate::format::read::grid::role::is_small_cell;
use crate::format::read::one_line::is_long_run;
use crate::format::rules::maps;
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions};

/// The width of a gattai-8. It is the only named layout whose rows are long enough to be mistaken
/// for whole puzzles.
const WIDEST_ROW: usize = 33;

/// Whether `value` is a whole puzzle, rather than a row or a cell of one.
pub(crate) fn is_puzzle(value: &Value) -> bool {
    match value {
        Value::Object(object) => {
            object.values().any(|v| v.is_object() || is_cells(v))
                || object.contains_key("puzzle")
                || object.contains_key("status")
        }
        Value::String(text) => text.len() > 80 || is_long_run(text) && text.len() != WIDEST_ROW,
        Value::Array(items) => {
            let is_row = |row: &Value| match row {
                Value::Array(cells) => {
                    cells.len() >= Rules::MIN_SIZE && cells.len().abs_diff(items.len()) <= 1
                }
                Value::String(cells) => {
                    cells.len() == items.len() && cells.len() >= Rules::MIN_SIZE
                }
                _ => false,
            };
            // A row whose cells each list all candidates is square too, but is no puzzle.
            let are_alike = items.iter().all(|item| *item == items[0] && item[0] == 1);
            items.len() > Rules::MAX_SIZE + 1 && items.len() != WIDEST_ROW
                || !are_alike && items.iter().all(is_row)
                || items.first().is_some_and(|first| !first.is_object() && is_puzzle(first))
        }
        _ => false,
    }
}

fn is_cells(value: &Value) -> bool {
    match value {
        Value::String(text) => text.len() >= 15,
        Value::Array(items) => {
            items.len() >= 16
                || is_puzzle(value)
                || items.iter().any(|item| item.is_array() || item.is_object())
        }
        _ => false,
    }
}

/// Whether `items` are puzzles, rather than the rows or cells of one.
pub(crate) fn is_list(items: &[Value]) -> bool {
    let is_small = |item: &Value| match item {
        Value::String(text) => text.len() == 16 && text.chars().all(is_small_cell),
        _ => false,
    };
    items.first().is_some_and(|first| is_puzzle(first) || items.iter().all(is_small))
}

/// Every puzzle in a value, or an error if there is none.
pub(crate) fn puzzles(value: Value, options: &ReadOptions) -> Vec<Result<Unchecked, ReadError>> {
    let mut found = Vec::new();
    match value {
        Value::Object(object) => search(object, options, &mut found),
        Value::Array(items) if is_list(&items) => {
            found.extend(items.into_iter().flat_map(|item| puzzles(item, options)));
        }
        other => found.push(array::cells(&other, Location::default(), options)),
    }
    if found.is_empty() {
        found.push(Err(fault!(
            Malformed,
            "the object is in no known format: it has no \"puzzle\" field"
        )));
    }
    found
}

/// Reads an object that is a puzzle, or else looks for puzzles inside it.
fn search(
    mut object: Object,
    options: &ReadOptions,
    found: &mut Vec<Result<Unchecked, ReadError>>,
) {
    if let Err(error) = record::version(&object) {
        return found.push(Err(error));
    }
    if options.is_template {
        template::complete(&mut object, options);
    }
    let is_grid_of_objects =
        |name| object.get(name).is_some_and(|grid: &Value| grid[0][0].is_object());
    if ipuz::is_ipuz(&object) {
        found.push(ipuz::read(&object.into()));
    } else if is_grid_of_objects("grid") && object.contains_key("size") {
        found.push(fpuzzles::read(&object.into()));
    } else if is_grid_of_objects("cells") && object.contains_key("regions") {
        found.push(sudokupad::read(&object.into()));
    } else if let Some(name) = puzzle_field(&object) {
        let cells = object.remove(&name).unwrap_or_default();
        found.push(record::read(&cells, object, Location::default(), false, options));
    } else {
        let (prose, first) = match foreign::check_wrapper(&object) {
            Ok(prose) => (prose, found.len()),
            Err(error) => return found.push(Err(error)),
        };
        for (_, value) in object.into_iter().filter(|(name, _)| !is_solution_name(name)) {
            match value {
                Value::Object(inner) => search(inner, options, found),
                Value::Array(ref items) if items.iter().any(is_placed_cell) => {}
                Value::Array(ref items) if is_list(items) || is_puzzle(&value) => {
                    found.extend(puzzles(value, options))
                }
                Value::String(ref text) if is_long_run(text) => {
                    found.extend(puzzles(value, options))
                }
                _ => {}
            }
        }
        found[first..].iter_mut().flatten().for_each(|puzzle| puzzle.add_prose(&prose));
    }
}

/// Whether this is one of the cells that a program's save file lists in an order of its own.
fn is_placed_cell(value: &Value) -> bool {
    value.get("position").is_some_and(Value::is_array) && value.get("value").is_some()
}

/// The name of the field that holds one puzzle's cells.
fn puzzle_field(object: &Object) -> Option<String> {
    let holds_one = |(name, value): &(&String, &Value)| match value {
        Value::Array(items) if items.iter().any(is_placed_cell) => false,
        Value::Array(items) => !is_list(items) && (*name == "puzzle" || is_cells(value)),
        Value::Object(_) => false,
        _ => name.eq_ignore_ascii_case("puzzle") || is_cells(value),
    };
    let names = || object.iter().filter(holds_one).map(|(name, _)| name);
    let named = names().filter_map(|name| Some((record::puzzle_rank(name)?, name))).min();
    // Failing a known name, take the only field that holds a grid with blanks.
    let is_open = |name: &&String| {
        let value = &object[*name];
        let may_be_grid = value.as_str().map_or_else(|| is_puzzle(value), is_long_run);
        let cells = || array::cells(value, Location::default(), &ReadOptions::default());
        may_be_grid
            && !is_solution_name(name)
            && cells().is_ok_and(|it| !it.is_full() && !maps::is_region_map(&it.givens))
    };
    let only =
        || <[_; 1]>::try_from(names().filter(is_open).collect::<Vec<_>>()).ok().map(|[name]| name);
    named.map(|(_, name)| name).or_else(only).cloned()
}
