//! The parts of sentences: cells, digits, houses, lists and conclusions.

use std::fmt::Display;

use super::Language;
use crate::technique::{Board, Fact, Step, Technique};
use crate::{Candidate, Cell, DigitSet, House, HouseKind};

/// Fills in a message: `say!(writer, "key", "placeholder" = value, ...)`.
macro_rules! say {
    ($writer:expr, $key:expr $(, $name:literal = $value:expr)* $(,)?) => {
        $writer.language.say($key, &[$(($name, &$value)),*])
    };
}

pub(crate) use say;

/// Puts things into words, in one language and one position.
pub(crate) struct Writer<'a> {
    pub(crate) language: Language,
    pub(crate) board: &'a Board<'a>,
}

/// The word before the last item of a list.
#[derive(Clone, Copy)]
pub(crate) enum Join {
    And,
    Or,
    /// "And" between statements, for which Chinese has another word.
    Facts,
}

impl Writer<'_> {
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>, join: Join) -> String {
        self.join_list(items.into_iter().map(|item| item.to_string()).collect(), join)
    }

    fn join_list(&self, mut items: Vec<String>, join: Join) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let word = self.language.text(match join {
            Join::And => "list.and",
            Join::Or => "list.or",
            Join::Facts => "list.facts",
        });
        items.join(self.language.text("list.comma")) + word + &last
    }

    pub(crate) fn clauses(&self, clauses: &[String]) -> String {
        clauses.join(self.language.text("list.clause"))
    }

    pub(crate) fn sentences(&self, sentences: &[String]) -> String {
        sentences.join(self.language.text("list.sentence"))
    }

    /// The size of a pattern as a word, so that it is not taken for a digit.
    pub(crate) fn count(&self, count: usize) -> &'static str {
        self.language.text(&format!("count.{count}"))
    }

    pub(crate) fn cell(&self, cell: Cell) -> String {
        self.board.geometry().shape().label(cell).to_string()
    }

    pub(crate) fn cells(&self, cells: &[Cell], join: Join) -> String {
        self.join_list(cells.iter().map(|&cell| self.cell(cell)).collect(), join)
    }

    pub(crate) fn digits(&self, digits: DigitSet, join: Join) -> String {
        self.list(digits.iter(), join)
    }

    /// The numbers from `least` to `most`.
    pub(crate) fn range(&self, (least, most): (u32, u32)) -> String {
        if least == most {
            least.to_string()
        } else {
            say!(self, "range", "least" = least, "most" = most)
        }
    }

    /// Digits as a sum: `1+2+6`.
    pub(crate) fn addition(&self, digits: DigitSet) -> String {
        digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }

    pub(crate) fn house(&self, house: House) -> String {
        self.houses(&[house], Join::And)
    }

    pub(crate) fn houses(&self, houses: &[House], join: Join) -> String {
        self.join_list(self.language.house_names(houses, self.board.geometry()), join)
    }

    pub(crate) fn cage(&self, cage: usize) -> String {
        let cage = &self.board.geometry().cages()[cage];
        say!(self, "cage", "sum" = cage.sum, "cell" = self.cell(cage.cells[0]))
    }

    pub(crate) fn fact(&self, fact: Fact) -> String {
        let key = if fact.on { "fact.on" } else { "fact.off" };
        say!(self, key, "cell" = self.cell(fact.cell), "digit" = fact.digit)
    }

    /// Says that all these cells hold these digits.
    pub(crate) fn placed(&self, candidates: &[Candidate]) -> String {
        let fact = |&Candidate { cell, digit }| self.fact(Fact { cell, digit, on: true });
        self.join_list(candidates.iter().map(fact).collect(), Join::Facts)
    }

    /// Puts the name of the step's technique before `text`.
    pub(crate) fn labelled(&self, step: &Step, text: &str) -> String {
        let label = match (step.technique, step.houses.first().map(|house| house.kind)) {
            (
                Technique::HiddenSingle,
                Some(kind @ (HouseKind::Box | HouseKind::Row | HouseKind::Column)),
            ) => self.language.text(&format!("name.hidden-single.{kind}")),
            (technique, _) => self.language.technique_name(technique),
        };
        say!(self, "labelled", "label" = label, "text" = text)
    }

    /// Says what to write in or strike out.
    pub(crate) fn conclusion(&self, step: &Step) -> String {
        if !step.placements.is_empty() {
            return say!(self, "so.place", "facts" = self.placed(&step.placements));
        }
        say!(self, "so.remove", "removals" = self.removals(&step.eliminations))
    }

    /// Lists eliminations, with one clause for all the digits that are removed from the same cells.
    /// In a puzzle with marks, whose steps remove many digits at once, it groups the cells that
    /// lose the same digits instead if that takes fewer clauses.
    pub(super) fn removals(&self, gone: &[Candidate]) -> String {
        let mut removals: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for digit in gone.iter().map(|gone| gone.digit).collect::<DigitSet>().iter() {
            let struck = gone.iter().filter(|gone| gone.digit == digit);
            let cells: Vec<_> = struck.map(|gone| gone.cell).collect();
            match removals.iter_mut().find(|(_, others)| *others == cells) {
                Some((digits, _)) => digits.insert(digit),
                None => removals.push((DigitSet::only(digit), cells)),
            }
        }
        let by_cell = gone.chunk_by(|one, next| one.cell == next.cell);
        let by_cell =
            alike(by_cell.map(|same| (same[0].cell, same.iter().map(|it| it.digit).collect())));
        if !self.board.geometry().mark_constraints().is_empty() && by_cell.len() < removals.len() {
            removals = by_cell;
        }
        let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            let (digits, cells) = (self.digits(*digits, Join::And), self.cells(cells, Join::And));
            say!(self, "removal", "digits" = digits, "cells" = cells)
        };
        self.clauses(&removals.iter().map(clause).collect::<Vec<_>>())
    }

    /// The id of a house of these rules.
    pub(crate) fn house_id(&self, house: House) -> usize {
        self.board.geometry().id_of(house).expect("a step names only houses of its own rules")
    }
}

pub(crate) fn struck_digits(step: &Step) -> DigitSet {
    step.eliminations.iter().map(|gone| gone.digit).collect()
}

/// Gathers the cells that have the same digits, in order of first appearance.
pub(crate) fn alike(cells: impl Iterator<Item = (Cell, DigitSet)>) -> Vec<(DigitSet, Vec<Cell>)> {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for (cell, digits) in cells {
        match groups.iter_mut().find(|(others, _)| *others == digits) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((digits, vec![cell])),
        }
    }
    groups
}
