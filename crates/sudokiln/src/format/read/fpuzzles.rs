//! The JSON of f-puzzles, which SudokuPad takes too.

use serde_json::Value;

use super::constraints::{self, is_set, refuse};
use super::data::{items, number, square};
use crate::format::draft::Draft;
use crate::format::error::{excerpt, fault};
use crate::format::{ReadError, fields};
use crate::{BoxShape, Cage, Cell, Digit, DigitSet, Variant, json};

/// The fields that are read, or that change nothing about the puzzle. Any other is a rule, or a
/// drawing that stands for one.
const KNOWN: &str = "size grid title author ruleset solution diagonal+ diagonal- killercage \
    extraregion highlightConflicts disabledlogic truecandidatesoptions id successMessage";

pub(super) fn read(root: &Value) -> Result<Draft, ReadError> {
    for (name, value) in root.as_object().into_iter().flatten() {
        if is_set(value) && !KNOWN.split_whitespace().any(|known| known == name) {
            return Err(refuse(name));
        }
    }
    constraints::check_prose(root["ruleset"].as_str().unwrap_or_default())?;
    let cells = square(&root["grid"])?;
    let mut draft = Draft::default();
    for cell in &cells {
        let value = digit(&cell["value"])?;
        let is_given = cell["given"] == true;
        draft.givens.push(if is_given { value } else { 0 });
        draft.entries.push(value);
        if is_set(&cell["givenPencilMarks"]) {
            return Err(refuse("givenPencilMarks"));
        }
        draft
            .record
            .marks
            .push(marks(&cell["centerPencilMarks"]) | marks(&cell["cornerPencilMarks"]));
    }
    let size = draft.size();
    draft.record.size = number(&root["size"]).map(|size| size as usize);
    draft.solution =
        items(&root["solution"]).iter().map(|value| digit(value).unwrap_or(0)).collect();
    draft.record.title = text(&root["title"]);
    draft.record.author = text(&root["author"]);
    draft.set_regions(regions(&cells, size)?);

    match (is_set(&root["diagonal+"]), is_set(&root["diagonal-"])) {
        (true, true) => draft.add_variant(Variant::Diagonal),
        (false, false) => {}
        _ => return Err(refuse("one diagonal alone")),
    }
    let mut houses = items(&root["extraregion"])
        .iter()
        .map(|group| members(group, size))
        .collect::<Result<Vec<_>, _>>()?;
    let has_extra_regions = !houses.is_empty();
    for cage in items(&root["killercage"]) {
        let cells = members(cage, size)?;
        match number(&cage["value"]) {
            Some(sum) => draft.record.cages.push(Cage { sum, cells }),
            None if is_set(&cage["value"]) => return Err(refuse("killercage without a plain sum")),
            None => houses.push(cells),
        }
    }
    let name = if has_extra_regions { "extraregion" } else { "killercage without a sum" };
    constraints::add_extra_houses(&mut draft, houses, name)?;
    Ok(draft)
}

pub(super) fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

/// A cell's value, or 0 if it has none.
pub(super) fn digit(value: &Value) -> Result<u8, ReadError> {
    match number(value).and_then(|number| u8::try_from(number).ok()) {
        Some(digit) => Ok(digit),
        None if !is_set(value) => Ok(0),
        None => Err(fault!(
            Malformed,
            "a cell holds {}, which is no digit",
            excerpt(&json::text(value).replace('"', ""))
        )),
    }
}

pub(super) fn marks(list: &Value) -> DigitSet {
    items(list).iter().filter_map(|mark| Digit::new(digit(mark).ok()?)).collect()
}

/// A cell names its region only where that differs from the usual boxes.
fn regions(cells: &[&Value], size: usize) -> Result<Vec<u32>, ReadError> {
    let (height, width) =
        BoxShape::for_size(size).map_or((1, size), |shape| (shape.height(), shape.width()));
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Ok((index / size / height * height + index % size / width) as u32),
        Some(region) => number(region).ok_or_else(|| refuse("cells in no region")),
    };
    cells.iter().enumerate().map(region).collect()
}

fn members(group: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    let cell = |label: &Value| {
        let label = label.as_str().unwrap_or_default();
        fields::parse_cell(label, size)
            .ok_or_else(|| fault!(Rules, "the grid has no cell {}", excerpt(label)))
    };
    items(&group["cells"]).iter().map(cell).collect()
}
