//! Reading a setter's drawing, whose marks need no values yet.

use super::error::fault;
use super::rules::StatedRules;
use super::{ReadError, ReadOptions, parse};
use crate::model::Form;
use crate::rule::MAX_MARKED_SIZE;
use crate::{Cell, Grid, Mark, MarkKind, Rules};

/// The grid that `text` describes, and the marks that have no value yet. In the grid's rules those
/// marks have placeholder values.
pub(crate) fn parse_template(
    text: &str,
    options: ReadOptions,
) -> Result<(Grid, Vec<Mark>), ReadError> {
    let entry = parse(text, &ReadOptions { is_template: true, ..options })?;
    if entry.rules_warning().is_some() {
        return Err(fault!(
            Unsupported,
            "its rules in words say more than its drawing, and would not be applied; remove them"
        ));
    }
    Ok((entry.grid, entry.extras.map(|record| record.constraints).unwrap_or_default()))
}

impl StatedRules {
    /// Returns the marks that have no value yet. Each also stays among the rules with a placeholder
    /// value, so that it is validated like any other mark.
    pub(super) fn fill_in_blanks(&mut self, size: usize) -> Result<Vec<Mark>, ReadError> {
        if let Some(mark) = self.blanks.iter().find(|mark| !mark.is_blank()) {
            let rule = mark.kind.variant();
            return Err(fault!(Unsupported, "in a template, each mark of {rule} needs its letter"));
        }
        self.groups.retain(|group| self.blanks.iter().all(|blank| blank.cells != *group));
        let sumless = self.cages.extract_if(.., |cage| cage.sum == 0);
        self.marks.extend(sumless.map(|cage| Mark::new(MarkKind::Cage, cage.cells)));
        self.marks.append(&mut self.blanks);
        let blanks: Vec<_> = self.marks.iter().filter(|mark| mark.is_blank()).cloned().collect();
        if let Some(mark) = blanks.iter().find(|blank| self.has_value_for(blank)) {
            let kind = mark.kind;
            return Err(fault!(
                Ambiguous,
                "a mark ({kind}) stands twice, with its value and without"
            ));
        }
        let size = size.clamp(Rules::MIN_SIZE, MAX_MARKED_SIZE);
        self.marks.iter_mut().filter(|it| it.is_blank()).for_each(|it| *it = it.filled_in(size));
        Ok(blanks)
    }

    /// Whether a mark of the same kind, with a value, stands in the same place as `blank`.
    fn has_value_for(&self, blank: &Mark) -> bool {
        let is_in_place = |cells: &[Cell]| match blank.spec().form {
            Form::Cell => cells.iter().any(|cell| blank.cells.contains(cell)),
            Form::OutsideLine | Form::OutsideDiagonal => cells == blank.cells,
            _ => {
                cells.len() == blank.cells.len() && cells.iter().all(|it| blank.cells.contains(it))
            }
        };
        let marks = self.marks.iter().filter(|mark| mark.kind == blank.kind && !mark.is_blank());
        let cages = self.cages.iter().filter(|_| blank.kind == MarkKind::Cage);
        marks.map(|mark| &mark.cells).chain(cages.map(|cage| &cage.cells)).any(|it| is_in_place(it))
    }
}
