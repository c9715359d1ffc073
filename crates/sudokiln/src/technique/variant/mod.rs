//! Reasoning that only variants allow.

use super::Rung;
use crate::model::Geometry;

/// The rungs that these rules add to the rating scale, by rising floor.
pub(crate) fn rungs(_: &Geometry) -> &'static [Rung] {
    &[]
}
