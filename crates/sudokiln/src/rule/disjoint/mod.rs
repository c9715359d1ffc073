//! Disjoint: the cells at one place in all boxes differ. In a jigsaw, places count in reading
//! order.

#[cfg(test)]
use super::conformance::{Check, cells_where};
use super::{Relabelling, Rule};
use crate::model::{Lowering, Reasoning, Statement};
use crate::{Difficulty, HouseKind, Variant};

pub(super) struct Definition;

impl Rule for Definition {
    fn lower(&self, rules: &Statement, to: &mut Lowering) {
        let mut groups = vec![Vec::new(); rules.size()];
        let mut counts = vec![0; rules.size()];
        for (cell, &region) in rules.shape.cells().zip(&rules.regions) {
            groups[counts[usize::from(region)]].push(cell);
            counts[usize::from(region)] += 1;
        }
        groups.iter().for_each(|cells| to.next_house(HouseKind::Position, cells));
    }

    /// These houses cross the others in single cells, where only generalised pointing uses them.
    fn reasoning(&self) -> Reasoning {
        Reasoning::SIGHT
    }

    fn survives_turning(&self, rules: &Statement) -> bool {
        rules.box_shape.is_some()
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn names(&self) -> &'static str {
        "disjoint disjointgroup"
    }

    fn vocabulary(&self) -> &'static str {
        "group groups same position positions relative their different cannot"
    }

    fn fpuzzles_switch(&self) -> Option<&'static str> {
        Some("disjointgroups")
    }

    fn caveats(&self, rules: &Statement) -> Vec<&'static str> {
        rules.box_shape.is_none().then_some("disjoint.regions").into_iter().collect()
    }

    fn hardest(&self, size: usize, _: &[Variant]) -> Difficulty {
        match size {
            ..=5 => Difficulty::Easy,
            6 | 7 => Difficulty::Expert,
            _ => Difficulty::Extreme,
        }
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let region_of = |cell: usize| rules.regions()[cell];
        let place = |cell: usize| (0..cell).filter(|&it| region_of(it) == region_of(cell)).count();
        let size = rules.size();
        (0..size)
            .map(|n| Check::differ(cells_where(rules, |row, at| place(row * size + at) == n)))
            .collect()
    }
}
