//! Reads a record of ours, or another program's object or table row that is like one.

use serde_json::Value;

use super::foreign::take_foreign_rule;
use super::{Object, array, as_text, is_set, leaves, number, row};
use crate::format::error::{Location, fault};
use crate::format::overlap::{MIN_INFERRED_CELLS, Stated, parse_grids};
use crate::format::read::one_line::is_scientific;
use crate::format::rules::marks::{parse_kind, parse_kinds, parse_marks};
use crate::format::rules::names::{self, is_among};
use crate::format::rules::text::{parse_cages, parse_cell, parse_regions};
use crate::format::symbols::is_null;
use crate::format::token::fold;
use crate::format::unchecked::{Unchecked, check_version};
use crate::format::{ReadError, ReadOptions, Record, Symbols};
use crate::{BoxShape, Cage, Cell, Difficulty, Mark, json};

// Other programs' names for fields, in lower case and without `_` or spaces.

/// The puzzle, likeliest first.
const PUZZLE_NAMES: &str = "puzzle puzzles quizzes quiz question mission problem sudoku \
    initialboard initialgrid board grid givens initial clues value cells 题目 数独";
const SOLUTION_NAMES: &str = "solution solutions answer solved solvedboard solvedgrid 答案";
/// Text that is no rule, unless it names one.
const REMARK_NAMES: &str = "title note notes comment comments description";

/// The results of rating. In another program's record they are on other scales, so they are renamed
/// to `source_rating` and so on.
pub(crate) const FINDINGS: &str = "difficulty rating rating_exact effort minutes techniques";

pub(super) fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// How likely a field of this name is to hold the puzzle, from 0 for the likeliest.
pub(crate) fn puzzle_rank(name: &str) -> Option<usize> {
    let name = plain(name);
    PUZZLE_NAMES.split_whitespace().position(|known| known == name)
}

pub(crate) fn is_solution_name(name: &str) -> bool {
    is_among(&plain(name), SOLUTION_NAMES)
}

/// The format of a record of ours, or an error if it is newer than this release.
pub(super) fn version(object: &Object) -> Result<Option<u64>, ReadError> {
    let version = object.get("format").and_then(json::whole);
    check_version(version).map(|()| version)
}

/// Reads a puzzle's `cells` and the other fields of its record. `place` is that of the cells, if
/// known. `is_ours` is set for a table with our header; an object is recognised as ours by its
/// `format` field, or by the columns of a data set.
pub(crate) fn read(
    cells: &Value,
    mut object: Object,
    place: Location,
    is_ours: bool,
    options: &ReadOptions,
) -> Result<Unchecked, ReadError> {
    let is_record = version(&object)?.is_some();
    let is_ours = is_ours || is_record || row::is_ours(&object);
    row::decode(&mut object);
    let standard = ReadOptions { symbols: Some(Symbols::Standard), ..ReadOptions::default() };
    let size = object.get("size").and_then(json::whole).map(|size| size.min(999) as usize);
    let mut options = ReadOptions { size, ..if is_record { standard } else { options.clone() } };
    take_layout(cells, &mut object, &mut options)?;
    let mut puzzle = array::cells(cells, place, &options)?;
    if !puzzle.rules.grids.is_empty() {
        (options.grids, options.box_shape) = (puzzle.rules.grids.clone(), puzzle.rules.box_shape);
    }

    // Some fields named like a solution are only verdicts: `solved: true`, or our own `solutions`,
    // which shows two solutions of an ambiguous puzzle.
    let is_verdict = |name: &str, value: &Value| {
        let is_word = value.as_str().is_some_and(|text| text.len() < 16 && name != "solution");
        value.is_boolean() || is_word || name == "solutions" && object.contains_key("status")
    };
    let is_solution =
        |(name, value): &(&String, &Value)| is_solution_name(name) && !is_verdict(name, value);
    let solution = object.iter().find(is_solution).map(|(name, _)| name.clone());
    // Words in place of a solution, such as "see page 4", are kept as `source_solution`.
    let is_words = |text: &str| {
        text.len() < 16
            && text.contains(char::is_alphabetic)
            && !is_null(text)
            && !is_scientific(text)
    };
    if object.get("solution").and_then(Value::as_str).is_some_and(is_words) {
        set_aside(&mut object, "solution");
    }
    let mut read = |name: &str| match take(&mut object, name) {
        // Only the puzzle is essential, so a placeholder, or digits that a spreadsheet has turned
        // into `1.2E+80`, are dropped without an error.
        Some(Value::String(text))
            if is_scientific(&text) || text.len() < 16 && text.parse::<u64>().is_err() =>
        {
            Ok(None)
        }
        Some(value) => array::cells(&value, Location::default(), &options)
            .map(|it| Some(it.givens))
            .map_err(|e| fault!(Malformed, "{name}: {}", e.message())),
        None => Ok(None),
    };
    puzzle.solution = solution.map_or(Ok(None), |name| read(&name))?.unwrap_or(puzzle.solution);
    puzzle.entries = read("entries")?.unwrap_or(puzzle.entries);
    take_fields(object, is_ours, &mut puzzle)?;
    Ok(puzzle)
}

/// Moves what a record says of overlapping grids into the `options` that its cells are read with.
fn take_layout(
    cells: &Value,
    object: &mut Object,
    options: &mut ReadOptions,
) -> Result<(), ReadError> {
    let named = |fields: [&str; 2]| {
        let names = fields.into_iter().filter_map(|field| object.get(field)).flat_map(leaves);
        names.filter_map(Value::as_str).find_map(names::layout_in)
    };
    // `layout` and `type` may hold any word, so they name a layout only if there are enough cells
    // for overlapping 9x9 grids.
    let is_large = cells
        .as_str()
        .map_or(leaves(cells).len(), |text| text.split_whitespace().map(str::len).sum())
        >= MIN_INFERRED_CELLS;
    let layout =
        named(["variants", "variant"]).or_else(|| named(["layout", "type"]).filter(|_| is_large));
    let grids = object.get("grids").filter(|grids| is_set(grids));
    match grids.map(|it| parse_grids(&as_text(it))) {
        Some(Ok(grids)) => {
            object.remove("grids");
            (options.variants, options.grids) = (Vec::from_iter(layout), grids);
        }
        Some(Err(error)) if layout.is_some() => return Err(error),
        _ if layout.is_some() => options.variants = Vec::from_iter(layout),
        _ => {}
    }
    if Stated::by(options).is_overlapping() {
        // Other programs give the size of the whole picture.
        if options.size.take_if(|size| *size > 9).is_some() {
            object.remove("size");
        }
        options.box_shape = object
            .get("box")
            .filter(|it| !it.is_null())
            .map(box_shape)
            .transpose()?
            .or(options.box_shape);
    }
    Ok(())
}

fn box_shape(value: &Value) -> Result<BoxShape, ReadError> {
    match (value.as_str(), number(&value[0]), number(&value[1])) {
        (Some(text), ..) => Ok(text.parse()?),
        (_, Some(height), Some(width)) if value[2].is_null() => {
            Ok(BoxShape::new(height as usize, width as usize)?)
        }
        _ => Err(fault!(Rules, "\"box\" must be a height and a width, such as [2, 3]")),
    }
}

/// Takes all fields but the cells: those that state rules, and the rest to be kept.
pub(crate) fn take_fields(
    mut object: Object,
    is_ours: bool,
    puzzle: &mut Unchecked,
) -> Result<(), ReadError> {
    take_rules(&mut object, puzzle)?;
    let clues = puzzle.givens.iter().filter(|&&given| given != 0).count();
    let is_foreign = |(name, value): &(&String, &Value)| match name.as_str() {
        "clues" => json::whole(value) != Some(clues as u64),
        name => is_among(name, FINDINGS),
    };
    let foreign = object.iter().filter(|field| !is_ours && !field.1.is_null() && is_foreign(field));
    for name in foreign.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
        // A `difficulty` that names one of our levels is kept under both names.
        let is_level =
            |value: &&Value| value.as_str().is_some_and(|it| it.parse::<Difficulty>().is_ok());
        let level = object.get(&name).filter(is_level).filter(|_| name == "difficulty").cloned();
        set_aside(&mut object, &name);
        object.extend(level.map(|level| (name, level)));
    }
    let remarks = object.iter().filter(|field| !is_ours && is_among(&plain(field.0), REMARK_NAMES));
    puzzle.remarks.extend(remarks.filter_map(|field| field.1.as_str()).map(str::to_owned));
    let found = std::mem::replace(&mut puzzle.record, remaining_fields(object));
    let record = &mut puzzle.record;
    (record.title, record.author) =
        (record.title.take().or(found.title), record.author.take().or(found.author));
    if record.marks.is_empty() {
        record.marks = found.marks;
    }
    puzzle.add_prose(&found.rules_text.unwrap_or_default());
    let other = std::mem::take(&mut puzzle.record.other);
    other.iter().try_for_each(|(name, value)| take_foreign_rule(name, value, puzzle))?;
    let side = |side: &str| {
        other.iter().find(|field| plain(field.0) == side).and_then(|field| number(field.1))
    };
    if let (None, Some(height), Some(width)) =
        (puzzle.rules.box_shape, side("boxheight"), side("boxwidth"))
    {
        puzzle.rules.box_shape = Some(BoxShape::new(height as usize, width as usize)?);
    }
    puzzle.record.other = found.other.into_iter().chain(other).collect();
    Ok(())
}

/// Removes a field, and gives it unless it is null.
fn take(object: &mut Object, name: &str) -> Option<Value> {
    object.remove(name).filter(|value| !value.is_null())
}

/// The labels of a map, which may be numbers, rows of them, or text.
pub(super) fn labels(map: &Value) -> Option<Vec<u32>> {
    let labels = |leaf: &Value| match leaf {
        Value::String(text) => Some(parse_regions(text)),
        _ => number(leaf).map(|label| vec![label]),
    };
    leaves(map).into_iter().map(labels).collect::<Option<Vec<_>>>().map(|parts| parts.concat())
}

/// Moves the fields that state rules into `puzzle`.
fn take_rules(object: &mut Object, puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let wrong = |name: &str, right: &str| fault!(Rules, "\"{name}\" must be {right}");
    if let Some(size) = take(object, "size") {
        let number = size.as_str().map_or(number(&size), |text| {
            text.chars().map(fold).take_while(|&c| c != 'x').collect::<String>().parse().ok()
        });
        puzzle.rules.size = Some(number.ok_or_else(|| wrong("size", "a number of rows"))? as usize);
    }
    if let Some(shape) = take(object, "box") {
        puzzle.rules.box_shape = Some(box_shape(&shape)?);
    }
    for names in ["variants", "variant"].into_iter().filter_map(|name| take(object, name)) {
        for name in leaves(&names) {
            let name = name.as_str().ok_or_else(|| wrong("variants", "a list of names"))?;
            puzzle.rules.add_named_variants(name)?;
        }
    }
    if let Some(regions) = take(object, "regions") {
        puzzle.rules.regions =
            labels(&regions).ok_or_else(|| wrong("regions", "a number for each cell"))?;
    }
    let (size, find) = (puzzle.size(), puzzle.cell_finder());
    match take(object, "cages") {
        None => {}
        Some(Value::String(text)) => puzzle.rules.cages = parse_cages(&text, &find)?,
        Some(cages) => {
            let cages =
                cages.as_array().and_then(|all| all.iter().map(|one| cage(one, &find)).collect());
            let right = "a list such as [{\"sum\": 10, \"cells\": [0, 1]}], with no other fields";
            puzzle.rules.cages = cages.ok_or_else(|| wrong("cages", right))?;
        }
    }
    match take(object, "constraints").filter(is_set) {
        None => {}
        Some(Value::String(text)) if !text.starts_with('[') => {
            puzzle.rules.marks = parse_marks(&text, size)?
        }
        Some(Value::Array(marks)) if marks.iter().all(|mark| mark["kind"].is_string()) => {
            puzzle.rules.marks = marks
                .into_iter()
                .enumerate()
                .map(|(at, it)| mark(at, it, size))
                .collect::<Result<_, _>>()?;
        }
        Some(_) => {
            return Err(fault!(
                Unsupported,
                "\"constraints\" must be a list such as [{{\"kind\": \"thermo\", \"cells\": [0, 1]}}]"
            ));
        }
    }
    for kinds in take(object, "all_given").iter().flat_map(leaves) {
        let kinds = kinds.as_str().ok_or_else(|| wrong("all_given", "a list of kinds of mark"))?;
        puzzle.rules.all_given.extend(parse_kinds(kinds)?);
    }
    Ok(())
}

/// Reads the mark at index `at` of `constraints`. Its numbers may be written as `9.0` or as text,
/// and its cells as labels such as `r1c1`.
fn mark(at: usize, mut mark: Value, size: usize) -> Result<Mark, ReadError> {
    let kind = parse_kind(mark["kind"].as_str().unwrap_or_default())?;
    for (field, value) in mark.as_object_mut().into_iter().flatten() {
        let is_cells = field == "cells" || field == "copy";
        let values = match value {
            Value::Array(items) => &mut items[..],
            single => std::slice::from_mut(single),
        };
        for value in values {
            let named = value.as_str().and_then(|it| parse_cell(it, size)).filter(|_| is_cells);
            if let Some(plain) = number(value).or(named.map(|cell| cell.index() as u32)) {
                *value = plain.into();
            }
        }
    }
    json::read(&mark).map_err(|mismatch| fault!(Rules, "mark {} ({kind}): {mismatch}", at + 1))
}

fn cage(value: &Value, find: &dyn Fn(&str) -> Option<Cell>) -> Option<Cage> {
    let cell = |cell: &Value| match cell {
        Value::String(label) if number(cell).is_none() => find(label),
        Value::String(_) => number(cell).map(|index| Cell::new(index as usize)),
        _ => json::whole(cell).map(|index| Cell::new(index.min(u16::MAX.into()) as usize)),
    };
    let cells = value["cells"].as_array()?.iter().map(cell).collect::<Option<_>>()?;
    let has_operator =
        ["op", "operator"].iter().any(|&name| !value[name].is_null() && value[name] != "+");
    Some(Cage { sum: number(&value["sum"]).filter(|_| !has_operator)?, cells })
}

/// Renames a field that another program fills differently, such as a difficulty of 0.79, to
/// `source_difficulty`.
fn set_aside(object: &mut Object, name: &str) {
    let aside = format!("source_{name}");
    if let Some(value) = take(object, name) {
        set_aside(object, &aside);
        object.insert(aside, value);
    }
}

/// Reads the remaining fields as a record. One whose value has the wrong type is renamed by
/// `set_aside`.
fn remaining_fields(mut object: Object) -> Record {
    if let Some(seed @ Value::Number(_)) = object.get_mut("seed") {
        *seed = json::text(seed).into();
    }
    let mut fields = Value::Object(object);
    loop {
        let mismatch = match json::read(&fields) {
            Ok(record) => return record,
            Err(mismatch) => mismatch,
        };
        // The loop ends: each round renames one of the record's own fields, and a field of any
        // other name is always accepted.
        let name = mismatch.field().expect("a record needs no field, so one is at fault");
        set_aside(fields.as_object_mut().expect("it is an object"), name);
    }
}
