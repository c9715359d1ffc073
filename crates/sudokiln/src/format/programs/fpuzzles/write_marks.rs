//! Writing the keys that rules declare.

use serde_json::{Value, json};

use super::key::{self, Fallback, Key};
use super::{DIAGONALS, KIND_KEY, set};
use crate::format::kind::puzzle_of;
use crate::format::rules::{are_peers, maps, without_extra_regions};
use crate::model::Form;
use crate::{Cell, Mark, MarkKind, Rules, Variant};

/// The rules that `write` in the parent module handles itself.
const WRITTEN_ELSEWHERE: [Variant; 3] = [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw];

/// The part of these rules that f-puzzles cannot express, if any, worded for an error message.
pub(crate) fn unsupported_part(rules: &Rules) -> Option<String> {
    let has_keys = |variant: &&Variant| match variant.has_marks() {
        true => variant.mark_kinds().into_iter().all(|kind| key::of(kind).is_some()),
        false => variant.rule().fpuzzles_switch().is_some() || WRITTEN_ELSEWHERE.contains(variant),
    };
    let negative = |kind| key::of(kind).and_then(|key| key.negative);
    let is_entailed =
        |kind| rules.all_given().iter().any(|&given| negative(given) == negative(kind));
    let mut kinds = MarkKind::ALL.iter().copied().filter(|kind| !rules.all_given().contains(kind));
    let entailed = kinds.find(|&kind| negative(kind).is_some() && is_entailed(kind));
    let keyless = rules.variants().iter().find(|it| !has_keys(it)).map(puzzle_of);
    let reads_backwards =
        |mark: &Mark| mark.bulb.is_some_and(|bulb| !mark.cells[..bulb].is_sorted());
    let backwards = rules
        .marks()
        .iter()
        .any(reads_backwards)
        .then(|| "a bulb that is read backwards".to_owned());
    keyless
        .or(backwards)
        .or(entailed.map(|kind| format!("marks that are all given while the {kind} marks are not")))
}

pub(super) fn write(rules: &Rules, root: &mut Value) {
    for switch in rules.variants().iter().filter_map(|variant| variant.rule().fpuzzles_switch()) {
        root[switch] = true.into();
    }
    for word in rules.all_given().iter().filter_map(|&kind| key::of(kind)?.negative) {
        if key::switched_by(word).is_some() {
            root[word] = true.into();
        } else if root["negative"].as_array().is_none_or(|words| !words.contains(&word.into())) {
            push(root, "negative", word.into());
        }
    }
    let diagonal = lone_diagonal(rules);
    for (mark, key) in rules.marks().iter().filter_map(|mark| Some((mark, key::of(mark.kind)?))) {
        if let Some((name, _)) = diagonal.filter(|&(_, lone)| lone == mark) {
            root[name] = true.into();
        } else if key::is_in_cell(mark.kind) {
            let (row, column) = rules.position(mark.cells[0]);
            root["grid"][row][column][key.name] = json!(mark.digits);
        } else {
            let entry = entry(mark, key, rules);
            for (list, copy) in key.drawing.iter().flat_map(|it| copies(mark, &entry, *it, rules)) {
                push(root, list, copy);
            }
            push(root, key.name, entry);
        }
    }
}

/// The extra region to write as a diagonal, and its key. There is none if the key would read back
/// as something else: both diagonals make the rule `diagonal`, and one that the other rules imply
/// is dropped.
fn lone_diagonal(rules: &Rules) -> Option<(&'static str, &Mark)> {
    let stated = |(name, cells): (&'static str, Vec<Cell>)| {
        let region = Mark::new(MarkKind::ExtraRegion, cells);
        rules.marks().iter().find(|&mark| *mark == region).map(|mark| (name, mark))
    };
    let diagonals = DIAGONALS.into_iter().zip(maps::diagonals(rules.size()));
    let found: Vec<_> = diagonals.filter_map(stated).collect();
    let [(name, mark)] = found[..] else { return None };
    let others = without_extra_regions(rules).ok()?;
    (!are_peers(&others, &mark.cells)).then_some((name, mark))
}

fn push(root: &mut Value, list: &str, item: Value) {
    match &mut root[list] {
        Value::Array(items) => items.push(item),
        none => *none = json!([item]),
    }
}

pub(super) fn labels(cells: &[Cell], rules: &Rules) -> Value {
    cells.iter().map(|cell| cell.label(rules.size()).to_string().to_ascii_uppercase()).collect()
}

fn entry(mark: &Mark, key: Key, rules: &Rules) -> Value {
    let cells = labels(&mark.cells, rules);
    let outside = || {
        let ((row, column), (down, across)) =
            (rules.position(mark.cells[0]), mark.heading(rules.shape()));
        let direction = [if down > 0 { "D" } else { "U" }, if across > 0 { "R" } else { "L" }];
        (format!("R{}C{}", row as i32 + 1 - down, column as i32 + 1 - across), direction.concat())
    };
    let mut entry = match mark.spec().form {
        Form::Cell => json!({"cell": cells[0]}),
        Form::Line | Form::DirectedLine | Form::Path => json!({"lines": [cells]}),
        Form::Arrow => {
            let (bulb, shaft) = mark.cells.split_at(mark.bulb.unwrap_or(1));
            let distance = |&cell: &Cell| {
                let (down, across) = rules.shape().offset(cell, shaft[0]);
                down.abs() + across.abs()
            };
            let line: Vec<_> = bulb
                .iter()
                .copied()
                .min_by_key(distance)
                .into_iter()
                .chain(shaft.iter().copied())
                .collect();
            json!({"cells": labels(bulb, rules), "lines": [labels(&line, rules)]})
        }
        Form::OutsideLine => json!({"cell": outside().0}),
        Form::OutsideDiagonal => {
            json!({"cell": outside().0, "direction": outside().1, "cells": cells})
        }
        _ => json!({"cells": cells}),
    };
    set(&mut entry, "value", key.label.map(str::to_owned).or(mark.value.map(|it| it.to_string())));
    set(&mut entry, "values", json!(mark.digits));
    set(&mut entry, "cloneCells", labels(&mark.copy, rules));
    set(&mut entry, KIND_KEY, (mark.kind == MarkKind::ExtraRegion).then_some(mark.kind.name()));
    entry
}

/// The drawings of a mark, each with the list that it goes in.
fn copies(
    mark: &Mark,
    entry: &Value,
    drawing: Fallback,
    rules: &Rules,
) -> Vec<(&'static str, Value)> {
    let Fallback { source, style } = drawing;
    let text = |cells: Value, text: Value, size: f64| {
        (
            "text",
            json!({"cells": cells, "value": text, "fontC": "#000000", "size": size, "fromConstraint": source}),
        )
    };
    match mark.spec().form {
        Form::OutsideLine => {
            let place = json!([entry["cell"]]);
            vec![text(place.clone(), style.into(), 1.2), text(place, entry["value"].clone(), 0.7)]
        }
        Form::DirectedEdge => {
            let sign = match mark.heading(rules.shape()) {
                (0, across) => {
                    if across > 0 {
                        ">"
                    } else {
                        "<"
                    }
                }
                (down, _) => {
                    if down > 0 {
                        "∨"
                    } else {
                        "∧"
                    }
                }
            };
            vec![text(entry["cells"].clone(), sign.into(), 0.6)]
        }
        _ => vec![(
            "line",
            json!({"lines": entry["lines"], "outlineC": style, "width": 0.3, "fromConstraint": source}),
        )],
    }
}
