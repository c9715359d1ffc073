//! Jigsaw: irregular regions replace the boxes. Every puzzle has regions, so nothing is lowered
//! here.

pub(crate) mod regions;

use super::{Relabelling, Rule};
use crate::model::Reasoning;
use crate::{Difficulty, Variant};

pub(super) struct Definition;

impl Rule for Definition {
    fn reasoning(&self) -> Reasoning {
        Reasoning::REGIONS
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn vocabulary(&self) -> &'static str {
        "jigsaw irregular irregularly shaped take"
    }

    fn largest(&self) -> Option<usize> {
        Some(regions::MAX_SIZE)
    }

    fn hardest(&self, size: usize, variants: &[Variant]) -> Difficulty {
        match size {
            4 if variants.contains(&Variant::Killer) => Difficulty::Medium,
            4 => Difficulty::Easy,
            _ => Difficulty::Extreme,
        }
    }

    /// The checks of every puzzle cover its regions.
    #[cfg(test)]
    fn checks(&self, _: &crate::Rules) -> Vec<super::conformance::Check> {
        Vec::new()
    }
}
