//! Arrow: the digits on an arrow add up to the number in its bulb, which may be two or three cells
//! read as a decimal number. Each arrow from a bulb is a mark of its own.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::draw::{RING, THIN, trimmed};
use super::{Key, Rule, Supply, lower, sketch};
use crate::explain::{Narrowing, say};
use crate::figure::{Canvas, Heading, Layer, PieceRole, Point};
use crate::model::{Field, Form, Lowering, MarkSpec, Relation, Statement};
use crate::rng::Rng;
use crate::{Cell, Mark, MarkKind};

pub(super) struct Definition;

const LONGEST_BULB: usize = 3;

/// The cells of the bulb, and those of the shaft.
fn parts(mark: &Mark) -> (&[Cell], &[Cell]) {
    mark.cells.split_at(mark.bulb.unwrap_or(1))
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::allowing(Form::Arrow, Field::Bulb)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let (bulb, shaft) = parts(mark);
        if bulb.len() > LONGEST_BULB {
            return Err(format!(
                "has a bulb of {} cells, but at most {LONGEST_BULB} are read",
                bulb.len()
            ));
        }
        let ones: usize = (0..bulb.len() as u32).map(|place| 10_usize.pow(place)).sum();
        if shaft.len() > ones * rules.size() || shaft.len() * rules.size() < ones {
            return Err(format!(
                "has {} cells that cannot add up to any number in its bulb",
                shaft.len()
            ));
        }
        Ok(())
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        let ((bulb, shaft), mut sums) = (parts(mark), lower::EqualSums::default());
        sums.add_number(bulb);
        sums.add_sum(shaft, rules);
        sums.relate(None, to);
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let Relation::Sums(sums) = narrowing.relation else { return None };
        let [bulb, shaft] =
            [0, 1].map(|side| narrowing.writer.range(sums.range_of(side, &narrowing.before)));
        Some(narrowing.after_saying(say!(
            narrowing.writer,
            "arrow.ranges",
            "bulb" = bulb,
            "shaft" = shaft
        )))
    }

    /// A bulb of several cells reads left to right or downwards, which a turn could reverse.
    fn survives_turning(&self, rules: &Statement) -> bool {
        rules.marks.iter().all(|mark| mark.bulb.is_none())
    }

    fn names(&self) -> &'static str {
        "arrow"
    }

    fn vocabulary(&self) -> &'static str {
        "arrows along sum sums add up total circle circles circled attached connected bulb pill \
         that its"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("arrow"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let (bulb, shaft) = parts(mark);
        let (middles, mut points) = (canvas.centres(bulb), canvas.centres(shaft));
        let distance = |middle: &Point| Heading::new(*middle, points[0]).length;
        let start = middles.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        points.splice(..0, start);
        canvas.arrow(Layer::Marks, &trimmed(points, [RING, -0.15]), 0.16);
        if let [middle] = middles[..] {
            return canvas.ring(Layer::Marks, PieceRole::Outline, middle, RING);
        }
        canvas.band(PieceRole::Outline, &middles, 2.0 * RING + THIN);
        canvas.band(PieceRole::Paper, &middles, 2.0 * RING - THIN);
        // If the bulb's cells are not in reading order, label each with its place value.
        for (power, &cell) in (0..).zip(bulb.iter().rev()).filter(|_| !bulb.is_sorted()) {
            canvas.corner_label(&[cell], &format!("×{}", 10_u32.pow(power)));
        }
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 9 + 1, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let longest = if rules.size() < 8 { 3 + rng.below(3) / 2 } else { 4 + rng.below(6) / 5 };
        Some(Mark::new(MarkKind::Arrow, sketch::line(&rules.shape, 3..=longest, rng)?))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let check = |mark: &Mark| {
            let bulb = mark.bulb.unwrap_or(1);
            let step = move |[left, ..]: [u32; 3], at, digit| {
                Some([if at < bulb { 10 * left + digit } else { left.checked_sub(digit)? }, 0, 0])
            };
            Check::fold(mark.cells.clone(), step, |[left, ..]| left == 0)
        };
        marks_of(rules, MarkKind::Arrow).map(check).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let arrow =
            |cells: &[usize], bulb| Mark { bulb, ..mark_on(MarkKind::Arrow, cells.to_vec()) };
        vec![
            (arrow(&[0, 1], Some(2)), "at least one more"),
            (arrow(&[0, 1, 2], Some(2)), "cannot add up"),
            (arrow(&[0, 1, 2, 3, 4], Some(4)), "at most 3"),
            (arrow(&[0, 2, 3], None), "jumps from r1c1 to r1c3"),
        ]
    }
}
