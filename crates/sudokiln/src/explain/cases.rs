//! The wording of reasoning by cases: chains and aligned exclusion.

use super::BreakdownLine;
use super::writer::Join::{And, Facts, Or};
use super::writer::{Writer, say};
use crate::model::Source;
use crate::technique::{Chain, Fact, Link, Reason, Step, Technique};
use crate::{Candidate, Cell, DigitSet};

fn end(chain: &Chain) -> Fact {
    chain.links.last().map_or(chain.start, |link| link.to)
}

impl Writer<'_> {
    pub(super) fn chains(&self, step: &Step) -> Vec<Vec<BreakdownLine>> {
        match &step.chains[..] {
            [chain] => vec![self.one_chain(chain)],
            [one, other] if one.start == other.start => vec![self.contradiction(one, other)],
            chains => self.all_cases(step, chains),
        }
    }

    fn one_chain(&self, chain: &Chain) -> Vec<BreakdownLine> {
        let (start, end) = (chain.start, end(chain));
        let opposite = Fact { on: !start.on, ..start };
        let ending = if end == start {
            say!(self, "chain.cycle")
        } else if end == opposite {
            say!(self, "chain.absurd")
        } else {
            say!(self, "chain.either", "first" = self.fact(opposite), "second" = self.fact(end))
        };
        [self.follow(start, &chain.links), vec![BreakdownLine::plain(ending)]].concat()
    }

    /// Merges the two branches into one sequence, since they share their start and often many
    /// links.
    fn contradiction(&self, one: &Chain, other: &Chain) -> Vec<BreakdownLine> {
        let is_new = |link: &&Link| one.links.iter().all(|told| told.to != link.to);
        let links: Vec<_> =
            one.links.iter().chain(other.links.iter().filter(is_new)).cloned().collect();
        let [first, second] = [one, other].map(|chain| self.fact(end(chain)));
        let ending = say!(self, "chain.contradiction", "first" = first, "second" = second);
        [self.follow(one.start, &links), vec![BreakdownLine::plain(ending)]].concat()
    }

    /// A paragraph for each case. All cases reach the same conclusion.
    fn all_cases(&self, step: &Step, chains: &[Chain]) -> Vec<Vec<BreakdownLine>> {
        let first = chains[0].start;
        let cells: Vec<_> = chains.iter().map(|chain| chain.start.cell).collect();
        let digits: DigitSet = chains.iter().map(|chain| chain.start.digit).collect();
        let opening = if digits.len() > 1 {
            let digits = self.digits(digits, Or);
            Some(say!(self, "chain.cell", "cell" = self.cell(first.cell), "digits" = digits))
        } else {
            step.houses.first().map(|&house| {
                let (house, cells) = (self.house(house), self.cells(&cells, Or));
                say!(self, "chain.house", "house" = house, "digit" = first.digit, "cells" = cells)
            })
        };
        let ending = say!(self, "chain.agree", "fact" = self.fact(end(&chains[0])));
        let alone = |text| vec![BreakdownLine::plain(text)];
        let cases = chains.iter().map(|chain| self.follow(chain.start, &chain.links));
        opening.map(alone).into_iter().chain(cases).chain([alone(ending)]).collect()
    }

    /// The assumption, then a sentence for each link.
    fn follow(&self, start: Fact, links: &[Link]) -> Vec<BreakdownLine> {
        let text = say!(self, "chain.suppose", "fact" = self.fact(start));
        let mut lines = vec![BreakdownLine { text, fact: Some(start), from: None }];
        let mut before = start;
        for link in links {
            let key = match link.from.contains(&before) {
                true if before.on || before == start => "chain.then",
                true => "chain.so",
                false => "chain.also",
            };
            let text = say!(self, key, "link" = self.link(link));
            lines.push(BreakdownLine {
                text,
                fact: Some(link.to),
                from: link.from.first().copied(),
            });
            before = link.to;
        }
        lines
    }

    fn link(&self, link: &Link) -> String {
        let fact = self.fact(link.to);
        let cause = link.from.first().unwrap_or(&link.to);
        let within = |place: String| {
            let key = if link.to.on { "link.last-place" } else { "link.taken" };
            say!(self, key, "fact" = fact, "house" = place, "cell" = self.cell(cause.cell))
        };
        match link.reason {
            Reason::Cell if link.to.on => say!(self, "link.last-candidate", "fact" = fact),
            Reason::Cell => say!(self, "link.filled", "fact" = fact, "digit" = cause.digit),
            Reason::House(house) => within(self.house(house)),
            Reason::Cage(cage) => within(self.cage(cage)),
            Reason::Mark(mark) => self.link_through(Source::Mark(mark), *cause, link.to),
            Reason::Variant(rule) => self.link_through(Source::Variant(rule), *cause, link.to),
            Reason::Technique(Technique::CageCombination) => {
                let cage = self.board.geometry().cage_of(link.to.cell).map(|cage| self.cage(cage));
                say!(self, "link.sum", "fact" = fact, "cage" = cage.unwrap_or_default())
            }
            Reason::Technique(technique) => say!(
                self,
                "link.technique",
                "fact" = fact,
                "technique" = self.language.technique_name(technique),
                "facts" = self.list(link.from.iter().map(|&from| self.fact(from)), Facts),
            ),
        }
    }

    /// For each eliminated candidate, why every way to fill the other cells fails.
    pub(super) fn aligned(&self, step: &Step) -> String {
        let mut sentences = vec![say!(self, "aligned", "cells" = self.cells(&step.cells, And))];
        for &supposed in &step.eliminations {
            let others = step.cells.iter().copied().filter(|&cell| cell != supposed.cell);
            let case = |filling: &Vec<_>| self.emptied(step, supposed, filling);
            let cases: Vec<_> = self.fillings(supposed, others).iter().map(case).collect();
            sentences.push(say!(
                self,
                if cases.is_empty() { "aligned.repeats" } else { "aligned.suppose" },
                "cell" = self.cell(supposed.cell),
                "digit" = supposed.digit,
                "cases" = self.clauses(&cases),
            ));
        }
        self.sentences(&sentences)
    }

    /// Every way to fill `cells`, given `supposed`, in which no two peers hold the same digit.
    fn fillings(
        &self,
        supposed: Candidate,
        cells: impl Iterator<Item = Cell>,
    ) -> Vec<Vec<Candidate>> {
        cells.fold(vec![Vec::new()], |fillings, cell| {
            let peers = self.board.geometry().peer_set(cell);
            let mut longer = Vec::new();
            for filling in &fillings {
                let seen = filling.iter().chain([&supposed]).filter(|it| peers.contains(it.cell));
                let free = self.board.candidates(cell) - seen.map(|it| it.digit).collect();
                let extended = |digit| [&filling[..], &[Candidate::new(cell, digit)]].concat();
                longer.extend(free.iter().map(extended));
            }
            longer
        })
    }

    fn emptied(&self, step: &Step, supposed: Candidate, filling: &[Candidate]) -> String {
        let used = filling.iter().chain([&supposed]).map(|new| new.digit).collect();
        let emptied = step.groups.iter().find(|group| group.digits.is_subset(used));
        debug_assert!(emptied.is_some(), "{filling:?} survives {step:?}");
        let cell = emptied.map(|group| self.cells(&group.cells, And)).unwrap_or_default();
        say!(self, "aligned.empties", "facts" = self.placed(filling), "cell" = cell)
    }
}
