//! Finds the rules in fields that our records do not have, so that none is dropped silently.

use serde_json::Value;

use super::record::{labels, plain};
use super::{Object, as_text, is_set, leaves};
use crate::format::ReadError;
use crate::format::error::{excerpt, fault};
use crate::format::rules::maps;
use crate::format::rules::names::{self, is_among, words};
use crate::format::symbols::is_null;
use crate::format::unchecked::Unchecked;

// Other programs' names for fields, in lower case and without `_` or spaces.

const PROSE_NAMES: &str = "rules rule ruleset instructions 规则";
const TYPE_NAMES: &str = "type kind mode gametype puzzletype sudokutype varianttype";
/// Fields that state a rule in a form that we do not read, and so are refused.
const RULE_NAMES: &str = "constraints diagonal diagonals windoku jigsaw killer cage region areas \
    zones killercage isdiagonal iswindoku isjigsaw iskiller visualelements overlays underlays dots";
/// Fields that are taken to describe regions if they have a value for each cell.
const MAP_NAMES: &str = "blocks boxes groups layout shape";

/// Handles a field that our records do not have. If it states a rule, that is added to the puzzle
/// or refused. Most such fields state none.
pub(super) fn take_foreign_rule(
    name: &str,
    value: &Value,
    puzzle: &mut Unchecked,
) -> Result<(), ReadError> {
    let text = value.as_str().unwrap_or_default().trim();
    if !is_set(value) || is_null(text) || is_among(text, "[] {} 0 no No") {
        return Ok(());
    }
    let (key, cells) = (plain(name), puzzle.givens.len());
    let map = labels(value).filter(|labels| labels.len() == cells && cells > 0);
    if is_among(&key, PROSE_NAMES) {
        for line in leaves(value) {
            puzzle.add_foreign_prose(&as_text(line));
        }
    } else if is_among(&key, TYPE_NAMES) {
        for kind in leaves(value) {
            let kind = as_text(kind);
            let variants = names::variants_in(&kind);
            let layout = names::layout_in(&kind).filter(|_| !puzzle.rules.grids.is_empty());
            names::check_name(&kind, &[&variants, layout.as_slice()].concat())?;
            variants.into_iter().for_each(|it| puzzle.rules.add_variant(it));
        }
    } else if let Some(map) = map.clone().filter(|map| maps::is_region_map(map)) {
        if puzzle.rules.regions.is_empty() && puzzle.rules.box_shape.is_none() {
            puzzle.rules.set_regions(map);
        }
    } else if is_among(&key, RULE_NAMES)
        || is_among(&key, "variants variant regions cages box allgiven")
        || is_among(&key, MAP_NAMES) && (map.is_some() || leaves(value).len() > cells)
        || names_rule(name)
            && (value.is_array() || value.is_object() || text.starts_with(['[', '{']))
    {
        return Err(misplaced(name));
    } else {
        names::check_name(name, &[])?;
    }
    Ok(())
}

fn names_rule(name: &str) -> bool {
    !names::variants_in(name).is_empty()
        || words(name).iter().any(|it| is_among(it, "cages constraints"))
}

fn misplaced(name: &str) -> ReadError {
    fault!(
        Unsupported,
        "the field {} states a rule that is not read there; a record has \"variants\", \
         \"regions\", \"cages\" and \"constraints\" beside \"puzzle\"",
        excerpt(name)
    )
}

/// Checks an object that only wraps puzzles. Rules stated on it are refused, except for rules in
/// words, which are returned to be added to each puzzle.
pub(super) fn check_wrapper(object: &Object) -> Result<String, ReadError> {
    let mut nothing = Unchecked::default();
    for (name, value) in object {
        take_foreign_rule(name, value, &mut nothing)?;
        if !nothing.rules.is_classic() {
            return Err(misplaced(name));
        }
    }
    let prose = nothing.record.rules_text.unwrap_or_default();
    names::check_prose(&prose, &[]).map(|()| prose)
}
