//! The wording of reasoning on cages and jigsaw regions.

use super::writer::Join::{And, Or};
use super::writer::{Writer, say};
use crate::Cell;
use crate::technique::variant::equation_total;
use crate::technique::{Group, Role, Step};

fn groups(step: &Step, role: Role) -> impl Iterator<Item = &Group> {
    step.groups.iter().filter(move |group| group.role == role)
}

fn cells_in(step: &Step, role: Role) -> &[Cell] {
    groups(step, role).next().map_or(&[], |group| &group.cells)
}

fn joined(terms: impl IntoIterator<Item = impl ToString>, sign: &str) -> String {
    terms.into_iter().map(|term| term.to_string()).collect::<Vec<_>>().join(sign)
}

impl Writer<'_> {
    /// What the empty cells of the step's cage must add up to.
    fn rest_of_cage(&self, step: &Step) -> String {
        let cage = &self.board.geometry().cages()[step.cages[0]];
        let mut empty = cage.cells.clone();
        empty.retain(|&cell| self.board.value(cell) == 0);
        let placed: i64 = cage.cells.iter().map(|&cell| i64::from(self.board.value(cell))).sum();
        let key = match (placed, empty.len()) {
            (0, 1) => "cage.alone",
            (0, _) => "cage.whole",
            (_, 1) => "cage.last",
            _ => "cage.rest",
        };
        say!(
            self,
            key,
            "cage" = self.cage(step.cages[0]),
            "placed" = placed,
            "rest" = i64::from(cage.sum) - placed,
            "cells" = self.cells(&empty, And),
        )
    }

    /// A message on the step's cage and the combinations that it has left.
    pub(super) fn in_cage(&self, step: &Step) -> String {
        let mut sentences = vec![self.rest_of_cage(step)];
        sentences.extend(groups(step, Role::Conflict).map(|group| self.conflict(group)));
        let combinations: Vec<_> =
            groups(step, Role::Combination).map(|it| self.addition(it.digits)).collect();
        if !combinations.is_empty() {
            sentences.push(say!(
                self,
                step.technique.name(),
                "combinations" = self.list(combinations, Or),
                "digit" = self.digits(step.digits, And),
                "places" = self.cells(&step.cells, Or),
                "house" = self.houses(&step.houses, And),
            ));
        }
        self.sentences(&sentences)
    }

    fn conflict(&self, group: &Group) -> String {
        let (key, victim) = match self.board.geometry().cage_of(group.cells[0]) {
            Some(cage) if group.cells.len() > 1 => ("cage-conflict.cage", self.cage(cage)),
            _ => ("cage-conflict.cell", self.cell(group.cells[0])),
        };
        say!(self, key, "combination" = self.addition(group.digits), "victim" = victim)
    }

    pub(super) fn rule_of_45(&self, step: &Step) -> String {
        let geometry = self.board.geometry();
        let cages = step.cages.iter().map(|&cage| &geometry.cages()[cage]);
        let caged: Vec<Cell> = cages.clone().flat_map(|cage| cage.cells.clone()).collect();
        let houses = step.houses.iter().map(|&house| geometry.cells_of(self.house_id(house)));
        let block: Vec<Cell> = houses.flatten().copied().collect();
        let only = |ours: &[Cell], theirs: &[Cell]| -> Vec<Cell> {
            geometry.cells().filter(|at| ours.contains(at) && !theirs.contains(at)).collect()
        };
        let (innies, outies) = (only(&block, &caged), only(&caged, &block));
        let total = block.len() * (geometry.size() + 1) / 2;
        let in_cages: i64 = cages.clone().map(|cage| i64::from(cage.sum)).sum();
        let sums = match step.cages.len() {
            0 | 1 => in_cages.to_string(),
            _ => format!("{} = {in_cages}", joined(cages.map(|cage| cage.sum), " + ")),
        };
        let key = match (caged.is_empty(), innies.is_empty(), outies.is_empty()) {
            (true, ..) => "sum.uncaged",
            (_, _, true) => "sum.innies",
            (_, true, _) => "sum.outies",
            _ => "sum.both",
        };
        let has_placed = innies.len() + outies.len() > step.cells.len();
        let mut sentences = vec![
            say!(self, "sum.houses", "houses" = self.houses(&step.houses, And), "total" = total),
            say!(
                self,
                key,
                "sums" = sums,
                "innies" = self.cells(&innies, And),
                "outies" = self.cells(&outies, And)
            ),
            say!(
                self,
                if has_placed { "sum.after-placed" } else { "sum.so" },
                "equation" = self.equation(step, equation_total(self.board, step)),
            ),
        ];
        sentences.extend(step.placements.is_empty().then(|| say!(self, "sum.narrows")));
        self.sentences(&sentences)
    }

    /// The equation "empty innies - empty outies = `total`", rearranged to avoid minus signs.
    fn equation(&self, step: &Step, total: i32) -> String {
        let side = |role| joined(cells_in(step, role).iter().map(|&cell| self.cell(cell)), " + ");
        let (mut larger, mut smaller) = (side(Role::Innie), side(Role::Outie));
        if total < 0 {
            std::mem::swap(&mut larger, &mut smaller);
        }
        match (smaller.is_empty(), total.abs()) {
            (true, total) => format!("{larger} = {total}"),
            (false, 0) => format!("{larger} = {smaller}"),
            (false, total) => format!("{larger} = {smaller} + {total}"),
        }
    }

    pub(super) fn leftovers(&self, step: &Step) -> String {
        let law = say!(
            self,
            "law-of-leftovers",
            "lines" = self.houses(&step.houses, And),
            "regions" = self.houses(&step.cover, And),
            "innies" = self.cells(cells_in(step, Role::Innie), And),
            "outies" = self.cells(cells_in(step, Role::Outie), And),
        );
        let result = match step.placements.first() {
            Some(new) => {
                say!(
                    self,
                    "law-of-leftovers.owed",
                    "digit" = new.digit,
                    "cell" = self.cell(new.cell)
                )
            }
            None => say!(self, "law-of-leftovers.unmatched"),
        };
        self.sentences(&[law, result])
    }

    pub(super) fn case_analysis(&self, step: &Step) -> String {
        let digits = step.eliminations.iter().map(|gone| gone.digit).collect();
        say!(
            self,
            if step.cells.len() > 1 { "case-analysis" } else { "case-analysis.direct" },
            "cell" = self.cell(step.cells[0]),
            "digits" = self.digits(digits, Or),
            "splits" = self.cells(&step.cells[1..], And),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Language;
    use crate::model::Meter;
    use crate::technique::{Board, Technique, scale, variant};
    use crate::{Cage, Grid, Limit, Rules};

    fn worded(technique: Technique, line: &str, language: Language) -> String {
        let cage = |sum, cells: &[usize]| Cage {
            sum,
            cells: cells.iter().map(|&at| Cell::new(at)).collect(),
        };
        let rules = Rules::builder().cages([cage(20, &[0, 1, 2, 3, 9]), cage(18, &[4, 5, 6, 7])]);
        let grid = Grid::from_line(rules.build().unwrap(), &format!("{line:.<81}")).unwrap();
        let board = Board::new(&grid);
        let rungs = variant::rungs(board.geometry().reasoning())
            .iter()
            .filter(|it| it.technique == technique);
        let step = scale::first_step(rungs, &board, &mut Meter::new(Limit::unlimited(), 0));
        Writer { language, board: &board }.step(&step.unwrap().unwrap())
    }

    #[test]
    fn sums_are_spelled_out() {
        assert_eq!(
            worded(Technique::InnieOutie, ".........2", Language::English),
            "The digits of row 1 add up to 45. Cages that add up to 20 + 18 = 38 cover all of that \
             except r1c9, and also take in r2c1. With the digits already placed, that gives \
             r1c9 = 9. So r1c9 is 9."
        );
        let difference = worded(Technique::InnieOutieDifference, "", Language::Chinese);
        assert!(difference.contains("还多出r2c1。可得r1c9 = r2c1 + 7。"), "{difference}");
        assert_eq!(
            worded(Technique::CageSum, "....345", Language::English),
            "The digits placed in the cage of 18 at r1c5 add up to 12, which leaves 6 for r1c8. \
             So r1c8 is 6."
        );
    }
}
