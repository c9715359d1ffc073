//! Builders of rules that differ from given ones in their marks or variants.

use super::{Cage, Mark, Rules, RulesBuilder};
use crate::{MarkKind, Variant};

impl Rules {
    /// A builder with the same grids and boxes or regions, but no marks or cages. Of the variants
    /// that need no marks, it has those that pass `keeps`.
    pub(crate) fn unmarked(&self, keeps: impl Fn(Variant) -> bool) -> RulesBuilder {
        let builder = match self.box_shape() {
            Some(shape) if self.overlaps() => Self::builder().box_shape(shape).grids(self.grids()),
            Some(shape) => Self::builder().box_shape(shape),
            None => Self::builder().regions(self.regions().iter().copied()),
        };
        builder.variants(self.variants().iter().copied().filter(|&it| !it.has_marks() && keeps(it)))
    }

    /// A builder of these rules in which `marks` replace all marks and cages. It leaves out the
    /// `dropped` variants with their marks, and any variant that then has no marks but needs some.
    pub(crate) fn builder_with_marks(
        &self,
        marks: impl IntoIterator<Item = Mark>,
        dropped: &[Variant],
    ) -> RulesBuilder {
        let is_kept = |kind: MarkKind| !dropped.contains(&kind.variant_among(self.variants()));
        let borrowers =
            self.variants().iter().filter(|it| it.rule().borrows().is_some_and(is_kept));
        (self.unmarked(|variant| !dropped.contains(&variant)))
            .variants(borrowers.copied())
            .all_given(self.all_given().iter().copied().filter(|&kind| is_kept(kind)))
            .marks(marks.into_iter().filter(|mark| is_kept(mark.kind)))
    }

    /// The cages as marks, and then the other marks.
    pub(crate) fn all_marks(&self) -> impl Iterator<Item = Mark> {
        let as_mark =
            |cage: &Cage| Mark::new(MarkKind::Cage, cage.cells.clone()).with_value(cage.sum);
        self.cages().iter().map(as_mark).chain(self.marks().iter().cloned())
    }
}
