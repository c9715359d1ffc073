//! The wording of reasoning on marks, and on rules that hold throughout the grid.
//!
//! A rule's folder has these messages, where KIND is a kind of mark and RULE a rule without marks:
//!
//! | Key | Says | May use |
//! |---|---|---|
//! | `mark.KIND` | What to call one mark | `first`, `last`, `cells`, `line`, `value`, `digits`, `copy`, `bulb`, `top` |
//! | `law.KIND` | What that mark requires | The same, and `mark` |
//! | `law.RULE` | What the rule requires of some cells | `cells` |
//! | `absent.KIND` | What holds of two cells without such a mark, if all are given | `cells` |
//! | `apart.RULE` | Why two cells differ, if the rule makes them | `cell`, `other` |

use std::fmt::Display;

use super::writer::Join::{And, Or};
use super::writer::{Writer, alike, say};
use crate::model::{Options, Relation, Source};
use crate::technique::marks::narrowing::recall;
use crate::technique::{Fact, Step, Technique};
use crate::{Cell, Digit, DigitSet, HouseKind, Mark};

/// A step that narrows one constraint, for its rule to put into words.
pub(crate) struct Narrowing<'a> {
    pub(crate) writer: &'a Writer<'a>,
    pub(crate) mark: Option<&'a Mark>,
    /// The cells of the constraint.
    pub(crate) cells: &'a [Cell],
    pub(crate) relation: &'a Relation,
    /// The digits that the step treats as possible in each cell before narrowing.
    pub(crate) before: Options,
    /// The digits that remain possible after narrowing.
    pub(crate) after: Options,
    step: &'a Step,
}

impl Narrowing<'_> {
    /// The candidates that the step removes from the cell at `slot`. Placing a digit there removes
    /// all the others.
    pub(crate) fn struck(&self, slot: usize) -> DigitSet {
        let cell = self.cells[slot];
        if self.step.placements.iter().any(|new| new.cell == cell) {
            return self.before[slot] - self.after[slot];
        }
        self.step.eliminations.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }

    pub(crate) fn placed(&self, slot: usize) -> Option<Digit> {
        self.writer.board.digit(self.cells[slot])
    }

    pub(crate) fn size(&self) -> usize {
        self.writer.board.geometry().size()
    }

    pub(crate) fn label(&self, slot: usize) -> String {
        self.writer.cell(self.cells[slot])
    }

    /// `sentence`, and then [`Self::what_is_left`].
    pub(crate) fn after_saying(&self, sentence: String) -> String {
        self.writer.sentences(&[sentence, self.what_is_left()])
    }

    /// The reasoning for two cells that hold the same digit.
    pub(crate) fn of_equal_cells(&self) -> String {
        self.after_saying(say!(
            self.writer,
            "equal",
            "cell" = self.label(0),
            "other" = self.label(1)
        ))
    }

    /// What each cell that loses a candidate can still hold.
    pub(crate) fn what_is_left(&self) -> String {
        let writer = self.writer;
        let losers = (0..self.cells.len()).filter(|&slot| !self.struck(slot).is_empty());
        let alike = alike(losers.map(|slot| (self.cells[slot], self.after[slot])));
        let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            say!(
                writer,
                "mark.only",
                "cells" = writer.cells(cells, And),
                "digits" = writer.digits(*digits, Or)
            )
        };
        let placed =
            (0..self.cells.len()).filter_map(|at| Some((self.cells[at], self.placed(at)?)));
        let placed: Vec<_> =
            placed.map(|(cell, digit)| crate::Candidate::new(cell, digit)).collect();
        let key = match self.step.technique {
            Technique::MarkCandidates => "mark.from-candidates",
            _ if placed.is_empty() => "mark.from-nothing",
            _ => "mark.from-placed",
        };
        let clauses = writer.clauses(&alike.iter().map(clause).collect::<Vec<_>>());
        say!(writer, key, "facts" = writer.placed(&placed), "clauses" = clauses)
    }
}

impl Writer<'_> {
    pub(super) fn about_mark(&self, key: &str, mark: &Mark, name: &str) -> String {
        let (cells, size) = (&mark.cells, self.board.geometry().size());
        let houses = self.board.shared_houses(cells).map(|(id, _)| self.board.house(id));
        let mut lines = houses.filter(|it| matches!(it.kind, HouseKind::Row | HouseKind::Column));
        let values: [(&str, &dyn Display); 10] = [
            ("mark", &name),
            ("first", &self.cell(cells[0])),
            ("last", &self.cell(cells[cells.len() - 1])),
            ("cells", &self.cells(cells, And)),
            ("line", &lines.next().map(|line| self.house(line)).unwrap_or_default()),
            ("value", &mark.value_at(size).unwrap_or_default()),
            ("digits", &self.list(&mark.digits, And)),
            ("copy", &self.cells(&mark.copy, And)),
            ("bulb", &self.cells(&cells[..mark.bulb.unwrap_or(1)], And)),
            ("top", &Digit::from_index(size - 1)),
        ];
        self.language.say(&format!("{key}.{}", mark.kind), &values)
    }

    fn mark_at(&self, id: usize) -> &Mark {
        &self.board.geometry().statement().marks[id]
    }

    /// The name of the mark with index `id` in the rules.
    pub(super) fn mark(&self, id: usize) -> String {
        self.about_mark("mark", self.mark_at(id), "")
    }

    /// What a mark requires of its cells, as a sentence.
    pub(super) fn law_of(&self, mark: &Mark) -> String {
        let law = self.about_mark("law", mark, &self.about_mark("mark", mark, ""));
        // An English law may begin with the mark's name, but a cell's name keeps its case.
        law.strip_prefix("the ").map_or(law.clone(), |rest| format!("The {rest}"))
    }

    /// What the mark or the rule of a step requires of its cells, as a sentence.
    fn law(&self, step: &Step) -> String {
        match step.source() {
            Some(Source::Mark(id)) => self.law_of(self.mark_at(id)),
            Some(Source::Variant(rule)) => {
                let rules = self.board.geometry().statement();
                let kinds = rules.all_given.iter().filter(|&&kind| rules.variant_of(kind) == rule);
                let mut keys: Vec<_> = kinds.map(|kind| format!("absent.{kind}")).collect();
                keys.extend(keys.is_empty().then(|| format!("law.{rule}")));
                let cells = self.cells(&step.cells, And);
                self.sentences(
                    &keys.iter().map(|key| say!(self, key, "cells" = cells)).collect::<Vec<_>>(),
                )
            }
            _ => String::new(),
        }
    }

    /// Why two cells differ that share no house, as a clause.
    fn apart(&self, source: Source, cell: Cell, other: Cell) -> String {
        let (key, group) = match source {
            Source::Cage(cage) => ("apart".to_owned(), self.cage(cage)),
            Source::Mark(mark) => ("apart".to_owned(), self.mark(mark)),
            Source::Variant(rule) => (format!("apart.{rule}"), String::new()),
        };
        say!(self, &key, "cell" = self.cell(cell), "other" = self.cell(other), "group" = group)
    }

    /// A sentence that explains which of `pairs` see each other only through a mark or a rule.
    /// `None` if no pair does.
    pub(super) fn sights(&self, pairs: impl IntoIterator<Item = (Cell, Cell)>) -> Option<String> {
        let clause = |(cell, other)| match self.board.sight(cell, other)? {
            Source::Cage(_) => None,
            source => Some(self.apart(source, cell, other)),
        };
        let clauses: Vec<_> = pairs.into_iter().filter_map(clause).collect();
        (!clauses.is_empty()).then(|| say!(self, "sights", "clauses" = self.clauses(&clauses)))
    }

    /// A fact of a chain that follows from `cause` through a mark or a rule.
    pub(super) fn link_through(&self, source: Source, cause: Fact, to: Fact) -> String {
        let is_repeat = cause.on && cause.digit == to.digit && cause.cell != to.cell;
        let why = match source {
            _ if is_repeat && self.board.sight(cause.cell, to.cell) == Some(source) => {
                self.apart(source, to.cell, cause.cell)
            }
            Source::Mark(mark) => say!(self, "link.mark", "mark" = self.mark(mark)),
            Source::Variant(rule) => {
                say!(self, "link.rule", "rule" = self.language.variant_name(rule))
            }
            Source::Cage(cage) => say!(self, "link.mark", "mark" = self.cage(cage)),
        };
        say!(self, "link.because", "fact" = self.fact(to), "why" = why)
    }

    pub(super) fn narrowing(&self, step: &Step) -> String {
        let Some((constraint, [before, after])) = recall(self.board, step) else {
            return String::new();
        };
        let mark = step.marks.first().map(|&id| self.mark_at(id));
        let variant = mark.map_or_else(|| step.variants[0], |mark| mark.kind.variant());
        let narrowing = Narrowing {
            writer: self,
            mark,
            cells: &step.cells,
            relation: &constraint.relation,
            before,
            after,
            step,
        };
        let reasoning =
            variant.rule().explain(&narrowing).unwrap_or_else(|| narrowing.what_is_left());
        self.sentences(&[self.law(step), reasoning])
    }

    pub(super) fn filling(&self, step: &Step) -> String {
        let mut empty = step.cells.clone();
        empty.retain(|&cell| self.board.value(cell) == 0);
        let reasoning = say!(self, "mark-filling", "cells" = self.cells(&empty, And));
        self.sentences(&[self.law(step), reasoning])
    }

    pub(super) fn mark_pointing(&self, step: &Step) -> String {
        let (digit, places) = (self.digits(step.digits, And), self.cells(&step.cells, Or));
        let reasoning = say!(self, "mark-pointing", "digit" = digit, "places" = places);
        self.sentences(&[self.law(step), reasoning])
    }

    pub(super) fn generalised_pointing(&self, step: &Step) -> String {
        let targets: Vec<_> = step.eliminations.iter().map(|gone| gone.cell).collect();
        let reasoning = say!(
            self,
            "generalised-pointing",
            "house" = self.house(step.houses[0]),
            "digit" = self.digits(step.digits, And),
            "places" = self.cells(&step.cells, Or),
        );
        let pairs =
            targets.iter().flat_map(|&target| step.cells.iter().map(move |&it| (target, it)));
        self.sentences(&[reasoning].into_iter().chain(self.sights(pairs)).collect::<Vec<_>>())
    }
}
