//! Carrying the steps of a record along, with their evidence and their words.

use super::mapping::Mapping;
use super::{TransformError, replay};
use crate::explain::{Language, word_steps};
use crate::format::{Entry, WordedStep};
use crate::model::Constraint;
use crate::technique::{Chain, Fact, Group, Link, Reason, Step};
use crate::{Candidate, Limit};

pub(super) fn carry(
    entry: &Entry,
    steps: &[WordedStep],
    mapping: &Mapping<'_>,
    language: Language,
    limit: Limit<'_>,
) -> Result<Vec<WordedStep>, TransformError> {
    let moved = all(steps, |it| mapping.step(&it.step)).ok_or(TransformError::StepsDoNotFit)?;
    if steps.iter().all(|it| it.text.is_empty()) {
        return Ok(moved
            .into_iter()
            .map(|step| WordedStep { step, text: String::new() })
            .collect());
    }
    let (position, notes) = replay::start(entry, steps, limit)?;
    let notes = mapping.notes(notes).unwrap_or_default();
    Ok(word_steps(&mapping.grid(&position), &notes, moved, language))
}

fn all<T, U>(items: &[T], image: impl Fn(&T) -> Option<U>) -> Option<Vec<U>> {
    items.iter().map(image).collect()
}

impl Mapping<'_> {
    /// Cells and houses keep their order, which gives each its part in the pattern.
    fn step(&self, step: &Step) -> Option<Step> {
        let mut image = Step {
            technique: step.technique,
            rating: step.rating,
            placements: self.candidates(&step.placements)?,
            eliminations: self.candidates(&step.eliminations)?,
            digits: self.digits(step.digits)?,
            cells: all(&step.cells, |&cell| self.cell(cell))?,
            houses: all(&step.houses, |&house| self.house(house))?,
            cover: all(&step.cover, |&house| self.house(house))?,
            cages: all(&step.cages, |&cage| self.cage_number(cage))?,
            marks: all(&step.marks, |&mark| self.mark_number(mark))?,
            variants: step.variants.clone(),
            groups: all(&step.groups, |group| self.group(group))?,
            chains: all(&step.chains, |chain| self.chain(chain))?,
        };
        // A step on one constraint lists that constraint's cells, and the transform may have reordered them.
        let is_on = |step: &Step, it: &Constraint| {
            Some(it.source) == step.source()
                && it.cells.len() == step.cells.len()
                && it.cells.iter().all(|cell| step.cells.contains(cell))
        };
        let old = self.from.geometry().constraints();
        if old.iter().any(|it| is_on(step, it) && it.cells[..] == step.cells)
            && let Some(new) = self.to.geometry().constraints().iter().find(|it| is_on(&image, it))
        {
            image.cells = new.cells.to_vec();
        }
        Some(image)
    }

    fn candidates(&self, candidates: &[Candidate]) -> Option<Vec<Candidate>> {
        let image =
            |it: &Candidate| Some(Candidate::new(self.cell(it.cell)?, self.digit(it.digit)?));
        let mut images = all(candidates, image)?;
        images.sort_unstable();
        Some(images)
    }

    fn group(&self, group: &Group) -> Option<Group> {
        let cells = all(&group.cells, |&cell| self.cell(cell))?;
        Some(Group { role: group.role, cells, digits: self.digits(group.digits)? })
    }

    fn chain(&self, chain: &Chain) -> Option<Chain> {
        Some(Chain {
            start: self.fact(&chain.start)?,
            links: all(&chain.links, |it| self.link(it))?,
        })
    }

    fn link(&self, link: &Link) -> Option<Link> {
        let reason = match link.reason {
            Reason::House(house) => Reason::House(self.house(house)?),
            Reason::Cage(cage) => Reason::Cage(self.cage_number(cage)?),
            Reason::Mark(mark) => Reason::Mark(self.mark_number(mark)?),
            same @ (Reason::Cell | Reason::Technique(_) | Reason::Variant(_)) => same,
        };
        Some(Link { from: all(&link.from, |it| self.fact(it))?, to: self.fact(&link.to)?, reason })
    }

    fn fact(&self, fact: &Fact) -> Option<Fact> {
        Some(Fact { cell: self.cell(fact.cell)?, digit: self.digit(fact.digit)?, on: fact.on })
    }
}
