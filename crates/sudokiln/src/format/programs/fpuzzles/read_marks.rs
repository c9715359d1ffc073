//! Reading the keys that rules declare.

use serde_json::Value;

use super::digit;
use super::key::{self, Key};
use crate::format::ReadError;
use crate::format::error::{excerpt, fault};
use crate::format::read::value::{check_keys, is_set, items, leaves, number};
use crate::format::rules::StatedRules;
use crate::format::rules::names::refuse;
use crate::format::rules::text::parse_cell;
use crate::model::Form;
use crate::{Cell, Digit, Mark, MarkKind, Variant};

/// The lists of drawings that may be copies of marks.
pub(super) const DRAWINGS: [&str; 4] = ["line", "text", "circle", "rectangle"];
/// These are read with the houses and the killer cages.
const READ_ELSEWHERE: [MarkKind; 2] = [MarkKind::Cage, MarkKind::ExtraRegion];

pub(super) fn read(
    root: &Value,
    cells: &[&Value],
    rules: &mut StatedRules,
) -> Result<(), ReadError> {
    let size = cells.len().isqrt();
    for (kind, key) in key::all().filter(|(kind, _)| !READ_ELSEWHERE.contains(kind)) {
        if key::is_in_cell(kind) {
            for (index, cell) in cells.iter().enumerate().filter(|it| is_set(&it.1[key.name])) {
                let digits = digits(&cell[key.name])?;
                rules.marks.push(Mark { digits, ..Mark::new(kind, [Cell::new(index)]) });
            }
        } else if is_set(&root[key.name]) {
            let entries = root[key.name].as_array().ok_or_else(|| refuse(key.name))?;
            for entry in entries.iter().filter(|entry| is_set(entry)) {
                read_entry(kind, key, entry, size, rules)?;
            }
        }
    }
    read_switches(root, rules)?;
    check_drawings(root)
}

/// Reads the rules without marks, and which marks are all given.
fn read_switches(root: &Value, rules: &mut StatedRules) -> Result<(), ReadError> {
    let negated_by = |word: &str| -> Vec<MarkKind> {
        key::all().filter(|(_, key)| key.negative == Some(word)).map(|(kind, _)| kind).collect()
    };
    for word in leaves(&root["negative"]).into_iter().filter(|word| is_set(word)) {
        let word = word.as_str().unwrap_or("negative");
        let kinds = negated_by(word);
        if kinds.is_empty() {
            return Err(refuse(&format!("negative {word}")));
        }
        rules.all_given.extend(kinds);
    }
    for &variant in Variant::ALL {
        let Some(switch) = variant.rule().fpuzzles_switch().filter(|&it| is_set(&root[it])) else {
            continue;
        };
        // A key such as `nonconsecutive` means "all dots are given" if the puzzle has such marks,
        // and is a rule of its own otherwise.
        let kinds = negated_by(switch);
        let stated =
            rules.marks.iter().map(|mark| mark.kind).chain(rules.all_given.iter().copied());
        match stated.into_iter().any(|it| kinds.iter().any(|kind| kind.variant() == it.variant())) {
            true => rules.all_given.extend(kinds),
            false => rules.add_variant(variant),
        }
    }
    Ok(())
}

/// Refuses a drawing, unless a user script has made it as the copy of a mark.
fn check_drawings(root: &Value) -> Result<(), ReadError> {
    let place = |entry: &'_ Value| -> Vec<Value> {
        ["lines", "cells", "cell"]
            .iter()
            .flat_map(|&name| leaves(&entry[name]))
            .filter(|it| is_set(it))
            .cloned()
            .collect()
    };
    let copied = key::all().filter(|(_, key)| key.drawing.is_some());
    let places: Vec<_> = copied.flat_map(|(_, key)| items(&root[key.name])).map(place).collect();
    for name in DRAWINGS {
        for drawing in leaves(&root[name]).into_iter().filter(|drawing| is_set(drawing)) {
            let is_flagged =
                is_set(&drawing["fromConstraint"]) || is_set(&drawing["isNewConstraint"]);
            if !is_flagged || !places.contains(&place(drawing)) {
                return Err(refuse(drawing["fromConstraint"].as_str().unwrap_or(name)));
            }
        }
    }
    Ok(())
}

/// Refuses an entry that is not laid out as those of `form` are, since its mark would be lost.
fn check_layout(entry: &Value, form: Form, name: &str) -> Result<(), ReadError> {
    let keys = match form {
        Form::Cell | Form::OutsideLine => "cell value",
        Form::Line | Form::DirectedLine | Form::Path => "lines value",
        Form::Arrow => "cells lines",
        Form::OutsideDiagonal => "cell cells direction value",
        _ => "cells cloneCells value values",
    };
    let is_list = |value: &Value| value.is_array() || !is_set(value);
    let lists = ["cells", "cloneCells", "lines", "values"].iter().map(|&list| &entry[list]);
    match entry.is_object() && lists.chain(items(&entry["lines"])).all(is_list) {
        true => check_keys(entry, keys).map_err(|_| refuse(&format!("{name} with other keys"))),
        false => Err(fault!(Malformed, "an entry of {name} is not laid out as f-puzzles does it")),
    }
}

/// Adds the marks of `kind` in one entry of its list.
fn read_entry(
    kind: MarkKind,
    key: Key,
    entry: &Value,
    size: usize,
    rules: &mut StatedRules,
) -> Result<(), ReadError> {
    let spec = kind.variant().rule().spec(kind);
    check_layout(entry, spec.form, key.name)?;
    let mut mark = Mark::new(kind, []);
    let shown = &entry["value"];
    if let Some(label) = key.label {
        let is_shown =
            |label: &str| shown.as_str().is_some_and(|it| it.eq_ignore_ascii_case(label));
        let mut labels = key::all().filter(|it| it.1.name == key.name).filter_map(|it| it.1.label);
        if is_set(shown) && !is_shown(label) {
            let is_known = labels.any(is_shown);
            return if is_known { Ok(()) } else { Err(refuse(&format!("{} {shown}", key.name))) };
        }
    } else {
        mark.value = number(shown);
        if mark.value.is_none() && is_set(shown) {
            return Err(refuse(&format!("{} without a plain number", key.name)));
        }
    }
    mark.digits = digits(&entry["values"])?;
    mark.copy = cells_at(&entry["cloneCells"], size)?;
    if mark.is_blank() || key.label.is_some() && !is_set(shown) {
        rules.blanks.extend(placed(mark, key, entry, size).unwrap_or_default());
    } else {
        rules.marks.extend(placed(mark, key, entry, size)?);
    }
    Ok(())
}

/// A copy of `mark` for each list of cells in the entry. An entry of lines or arrows may have
/// several.
fn placed(mut mark: Mark, key: Key, entry: &Value, size: usize) -> Result<Vec<Mark>, ReadError> {
    let lines = items(&entry["lines"]).iter().map(|line| cells_at(line, size));
    let places = match mark.spec().form {
        Form::Cell => vec![vec![cell_at(&entry["cell"], size)?]],
        Form::Line | Form::DirectedLine | Form::Path => {
            let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
            for line in lines.iter_mut().filter(|it| key.may_close && it.first() == it.last()) {
                line.pop();
            }
            lines.into_iter().filter(|line| line.len() > 1).collect()
        }
        Form::Arrow => {
            let mut bulb = cells_at(&entry["cells"], size)?;
            bulb.sort();
            mark.bulb = Some(bulb.len());
            let arrow = |shaft: Vec<Cell>| {
                bulb.iter()
                    .copied()
                    .chain(shaft.into_iter().skip_while(|it| bulb.contains(it)))
                    .collect()
            };
            let arrows = lines.map(|shaft| shaft.map(arrow)).collect::<Result<Vec<_>, _>>()?;
            if arrows.is_empty() {
                return Err(refuse(&format!("{} without a shaft", key.name)));
            }
            arrows
        }
        Form::OutsideLine => vec![line_from(&entry["cell"], size)?],
        _ => vec![cells_at(&entry["cells"], size)?],
    };
    Ok(places.into_iter().map(|cells| Mark { cells, ..mark.clone() }).collect())
}

fn digits(list: &Value) -> Result<Vec<Digit>, ReadError> {
    let values = leaves(list)
        .into_iter()
        .filter(|it| is_set(it))
        .map(digit)
        .collect::<Result<Vec<_>, _>>()?;
    let checked = |value| Digit::new(value).ok_or_else(|| fault!(Rules, "{value} is no digit"));
    values.into_iter().map(checked).collect()
}

fn cell_at(label: &Value, size: usize) -> Result<Cell, ReadError> {
    let label = label.as_str().unwrap_or_default();
    parse_cell(label, size).ok_or_else(|| fault!(Rules, "the grid has no cell {}", excerpt(label)))
}

pub(super) fn cells_at(labels: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    items(labels).iter().map(|label| cell_at(label, size)).collect()
}

/// The cells of the row or column that an outside clue faces, nearest first. The clue's `label` has
/// a row or column of 0 or `size + 1`.
fn line_from(label: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    let label = label.as_str().unwrap_or_default();
    let (lower, last) = (label.to_ascii_lowercase(), size + 1);
    let place = lower.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    let place =
        place.and_then(|(row, column)| row.parse::<usize>().ok().zip(column.parse::<usize>().ok()));
    let is_inside = |at: usize| (1..=size).contains(&at);
    let cell = |step: usize| match place? {
        (0, column) if is_inside(column) => Some((step, column)),
        (row, 0) if is_inside(row) => Some((row, step)),
        (row, column) if row == last && is_inside(column) => Some((last - step, column)),
        (row, column) if column == last && is_inside(row) => Some((row, last - step)),
        _ => None,
    };
    let cells = (1..=size)
        .map(|step| cell(step).map(|(row, column)| Cell::new((row - 1) * size + column - 1)));
    cells
        .collect::<Option<_>>()
        .ok_or_else(|| fault!(Rules, "{} is not beside a row or a column", excerpt(label)))
}
