//! Overlapping grids, such as samurai: each is a whole Sudoku, and shared cells belong to all.
//!
//! The houses follow from the [`Shape`](crate::model::Shape), so this rule lowers to nothing.

mod draw;
mod layouts;
#[cfg(test)]
mod tests;

pub(crate) use layouts::{arrange, origins};

use super::{Relabelling, Rule};
use crate::Variant;
use crate::figure::Canvas;
use crate::model::{Reasoning, Statement};

pub(super) struct Definition;

/// Refuses a size, or another of `variants`, that overlapping grids cannot have.
pub(crate) fn check_combination(variants: &[Variant], size: usize) -> Result<(), String> {
    if let Some(other) = variants.iter().find(|it| !it.rule().allows_overlap()) {
        let allowed = Variant::ALL.iter().filter(|it| it.rule().allows_overlap() && !it.overlaps());
        let allowed = allowed.map(|it| it.name()).collect::<Vec<_>>().join(" and ");
        return Err(format!(
            "{other} does not work on overlapping grids, which combine with {allowed}"
        ));
    }
    match size {
        4 | 6 | 8 | 9 => Ok(()),
        _ => Err(format!(
            "overlapping grids are each 4x4, 6x6, 8x8 or 9x9, not {size}x{size}; the size is that of one grid"
        )),
    }
}

impl Rule for Definition {
    fn allows_overlap(&self) -> bool {
        true
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::NONE
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn vocabulary(&self) -> &'static str {
        "samurai overlap overlaps overlapping grids share shared shaded belong both all whole own"
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw::grids(canvas);
    }

    fn caveats(&self, rules: &Statement) -> Vec<&'static str> {
        vec![if draw::shades(&rules.shape) { "overlap.shaded" } else { "overlap.corners" }]
    }

    fn largest(&self) -> Option<usize> {
        None
    }

    /// The checks of rows, columns and boxes go grid by grid.
    #[cfg(test)]
    fn checks(&self, _: &crate::Rules) -> Vec<super::conformance::Check> {
        Vec::new()
    }
}
