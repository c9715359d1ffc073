//! What the marks of each kind must look like: how their cells lie, and which fields they have.

use super::{Cell, Mark, Offset, SIDES, Shape};

/// How the cells of a mark lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One cell. A mark that lists several stands for one mark on each.
    Cell,
    /// Any cells, in any order, inside an outline.
    Outline,
    /// Any cells, in any order, which are shaded. Two such marks that touch look like one.
    Shaded,
    /// Two cells that share a side.
    Edge,
    /// The same, in an order that matters.
    DirectedEdge,
    /// The four cells around a corner.
    Corner,
    /// Two or more cells, each touching the next by a side or a corner.
    Line,
    /// The same, with a direction.
    DirectedLine,
    /// A line that may cross itself or close into a loop.
    Path,
    /// The cells of a bulb, and then a line that starts next to one of them.
    Arrow,
    /// A whole row or column, starting at the end where the clue stands.
    OutsideLine,
    /// A whole diagonal of any length, starting at the end where the clue stands.
    OutsideDiagonal,
}

/// An optional field of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Value,
    Digits,
    Copy,
    Bulb,
}

/// The form and the fields of one kind of mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MarkSpec {
    pub(crate) form: Form,
    pub(crate) required: Option<Field>,
    optional: Option<Field>,
}

impl MarkSpec {
    /// Marks of `form` with no further field.
    pub(crate) const fn plain(form: Form) -> Self {
        Self { form, required: None, optional: None }
    }

    pub(crate) const fn needing(form: Form, field: Field) -> Self {
        Self { required: Some(field), ..Self::plain(form) }
    }

    pub(crate) const fn allowing(form: Form, field: Field) -> Self {
        Self { optional: Some(field), ..Self::plain(form) }
    }

    /// Checks a mark's fields and cells. The error completes a sentence that begins with the mark.
    pub(super) fn check(&self, mark: &Mark, shape: &Shape) -> Result<(), String> {
        let fields = [
            (Field::Value, "value", mark.value.is_some()),
            (Field::Digits, "digits", !mark.digits.is_empty()),
            (Field::Copy, "copy", !mark.copy.is_empty()),
            (Field::Bulb, "bulb", mark.bulb.is_some()),
        ];
        for (field, name, is_set) in fields {
            match (self.required == Some(field), is_set) {
                (true, false) => return Err(format!("needs \"{name}\"")),
                (false, true) if self.optional != Some(field) => {
                    return Err(format!("cannot have \"{name}\""));
                }
                _ => {}
            }
        }
        if let Some(digit) = mark.digits.iter().find(|it| usize::from(it.get()) > shape.size()) {
            return Err(format!("has {}, but digits run from 1 to {}", digit.get(), shape.size()));
        }
        self.check_place(mark, shape)
    }

    /// Checks a mark's cells alone.
    pub(crate) fn check_place(&self, mark: &Mark, shape: &Shape) -> Result<(), String> {
        let last = shape.cell_count() - 1;
        if let Some(cell) = mark.all_cells().find(|cell| cell.index() > last) {
            return Err(format!("names cell {}, but cells run from 0 to {last}", cell.index()));
        }
        if mark.cells.len() > 2 * shape.cell_count() {
            return Err(format!(
                "lists {} cells, which is more than twice the grid",
                mark.cells.len()
            ));
        }
        for cells in [&mark.cells, &mark.copy].into_iter().filter(|_| self.form != Form::Path) {
            if let Some(at) = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at])) {
                return Err(format!("lists {} twice", shape.label(cells[at])));
            }
        }
        if mark.cells.is_empty() {
            Err("has no cells".to_owned())
        } else {
            self.form.check(mark, shape)
        }
    }
}

fn touch(shape: &Shape, one: Cell, other: Cell) -> bool {
    let (down, across) = shape.offset(one, other);
    down.abs().max(across.abs()) == 1
}

fn check_line(cells: &[Cell], shape: &Shape) -> Result<(), String> {
    match cells.windows(2).find(|pair| !touch(shape, pair[0], pair[1])) {
        Some(pair) => {
            Err(format!("jumps from {} to {}", shape.label(pair[0]), shape.label(pair[1])))
        }
        None => Ok(()),
    }
}

impl Form {
    fn check(self, mark: &Mark, shape: &Shape) -> Result<(), String> {
        let cells = &mark.cells[..];
        let need = |is_met: bool, what: &str| {
            if is_met { Ok(()) } else { Err(format!("must list {what}")) }
        };
        let is_whole = |(down, across): Offset| {
            shape.shifted(cells[0], (-down, -across)).is_none()
                && shape.ray(cells[0], (down, across)).eq(cells.iter().copied())
        };
        match self {
            Self::Cell | Self::Outline | Self::Shaded => Ok(()),
            Self::Edge | Self::DirectedEdge => {
                let are_neighbours =
                    matches!(*cells, [one, other] if shape.neighbours(one).any(|it| it == other));
                need(are_neighbours, "two cells that share a side")
            }
            Self::Corner => {
                let all_touch = (0..cells.len())
                    .all(|at| cells[..at].iter().all(|&it| touch(shape, it, cells[at])));
                need(cells.len() == 4 && all_touch, "the four cells around a corner")
            }
            Self::Line | Self::DirectedLine | Self::Path => {
                need(cells.len() >= 2, "at least two cells").and_then(|()| check_line(cells, shape))
            }
            Self::Arrow => {
                let parts = cells.split_at_checked(mark.bulb.unwrap_or(1));
                let Some((bulb @ [_, ..], shaft @ [first, ..])) = parts else {
                    return need(false, "the cells of its bulb, and at least one more");
                };
                let start =
                    bulb.iter().find(|&&cell| touch(shape, cell, *first)).unwrap_or(&bulb[0]);
                [bulb, &[*start, *first], shaft]
                    .into_iter()
                    .try_for_each(|line| check_line(line, shape))
            }
            Self::OutsideLine => need(
                cells.len() == shape.size() && SIDES.into_iter().any(is_whole),
                "a whole row or column, starting next to the clue",
            ),
            Self::OutsideDiagonal => need(
                [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_whole),
                "a whole diagonal, starting next to the clue",
            ),
        }
    }
}
