//! Region sum: the borders of boxes or regions cut a line into pieces that have the same sum. A
//! line that enters a box again starts a new piece there.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::{Key, Rule, Supply, lower, sketch};
use crate::explain::{Narrowing, say};
use crate::figure::{Canvas, Layer, Path, PieceKind, PieceRole};
use crate::model::{Form, Lowering, MarkSpec, Relation, Statement};
use crate::rng::Rng;
use crate::{Cell, Mark, MarkKind};

pub(super) struct Definition;

fn pieces<'c>(cells: &'c [Cell], rules: &Statement) -> impl Iterator<Item = &'c [Cell]> {
    cells.chunk_by(|one, next| rules.regions[one.index()] == rules.regions[next.index()])
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Line)
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        let mut sums = lower::EqualSums::default();
        pieces(&mark.cells, rules).for_each(|piece| sums.add_sum(piece, rules));
        sums.relate(None, to);
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let Relation::Sums(sums) = narrowing.relation else { return None };
        let writer = narrowing.writer;
        let piece = |side: usize| {
            let cells = sums.sides[side]
                .iter()
                .flat_map(|term| term.slots.clone())
                .map(|it| narrowing.label(it));
            let range = writer.range(sums.range_of(side, &narrowing.before));
            say!(
                writer,
                "region-sum.piece",
                "cells" = cells.collect::<Vec<_>>().join(" + "),
                "range" = range
            )
        };
        let pieces = writer.clauses(&(0..sums.sides.len()).map(piece).collect::<Vec<_>>());
        Some(narrowing.after_saying(say!(writer, "region-sum.pieces", "pieces" = pieces)))
    }

    fn names(&self) -> &'static str {
        "regionsum"
    }

    fn vocabulary(&self) -> &'static str {
        "line lines blue along border borders divide segment segments same equal sum passes \
         different"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("regionsumline").closing().drawn_as("Region Sum Line", "#2ECBFF"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let course = canvas.course(mark);
        // A thin line holds the dashes together at the bends.
        canvas.band(PieceRole::ThirdHue, &course, 0.05);
        let dashes =
            PieceKind::Dashes { path: Path::through(&course), width: 0.22, dashes: [0.14, 0.075] };
        canvas.add(Layer::Marks, PieceRole::ThirdHue, dashes);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size - size / 4, comes_first: true })
    }

    /// Pieces of very different lengths could not match, and single cells would only copy each
    /// other.
    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let cells = sketch::line(&rules.shape, 3..=rules.size() * 3 / 4 + 1, rng)?;
        let lengths: Vec<_> = pieces(&cells, rules).map(<[_]>::len).collect();
        let (shortest, longest) = (*lengths.iter().min()?, *lengths.iter().max()?);
        let singles = lengths.iter().filter(|&&length| length == 1).count();
        let is_fair = lengths.len() > 1 && singles <= 1 && longest <= shortest + rules.size() / 4;
        is_fair.then(|| Mark::new(MarkKind::RegionSum, cells))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let check = |mark: &Mark| {
            let regions: Vec<_> =
                mark.cells.iter().map(|cell| rules.regions()[cell.index()]).collect();
            // The state is the sum that each piece must have, or 0 until one ends, and the current
            // sum.
            let step = move |[wanted, sum, _]: [u32; 3], at: usize, digit| match regions.get(at + 1)
            {
                Some(&next) if next == regions[at] => Some([wanted, sum + digit, 0]),
                _ => (wanted == 0 || wanted == sum + digit).then_some([sum + digit, 0, 0]),
            };
            Check::fold(mark.cells.clone(), step, |_| true)
        };
        marks_of(rules, MarkKind::RegionSum).map(check).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![(mark_on(MarkKind::RegionSum, [0, 1, 3]), "jumps from r1c2 to r1c4")]
    }
}
