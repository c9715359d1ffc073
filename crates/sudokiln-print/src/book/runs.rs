//! Runs: consecutive pages of grids that have the same header and the same slots.

use std::ops::Range;

use super::setting::Setting;
use super::sheet::{self, Head};
use super::slots::{self, Purpose, Room, Slots};
use super::summary::{SheetRules, Summary};
use super::{Answers, PerPage, Style};
use crate::PrintError;
use crate::text::Measure;

/// The sides that the examples at the top of a sheet may have, in points.
const EXAMPLE_SIDES: [f32; 3] = [108.0, 88.0, 70.0];

/// The most rows of a grid that shares a sheet with grids of other sizes.
const LARGEST_SMALL_SIZE: usize = 6;

pub(super) struct Run {
    pub(super) name: String,
    pub(super) purpose: Purpose,
    /// The top of each page, unless that is a running head.
    pub(super) head: Option<Head>,
    /// The height of the head.
    top: f32,
    pub(super) slots: Slots,
    /// The puzzles, counted from 0 through the book or the sheet.
    pub(super) items: Range<usize>,
    /// The summary of its puzzles.
    pub(super) section: Summary,
}

impl Run {
    pub(super) fn page_count(&self) -> usize {
        self.items.len().div_ceil(self.slots.count())
    }

    /// The puzzles of one of its pages, counted from 0.
    pub(super) fn items_on(&self, page: usize) -> Range<usize> {
        let first = self.items.start + page * self.slots.count();
        first..self.items.end.min(first + self.slots.count())
    }

    /// A run with `per_page` grids on a page, or by default a comfortable number. On a sheet, the
    /// rules come with examples of the side `examples`, if that is given.
    fn new(
        setting: &Setting,
        section: &Summary,
        purpose: Purpose,
        per_page: Option<PerPage>,
        examples: Option<f32>,
        measure: &mut dyn Measure,
    ) -> Result<Self, PrintError> {
        let words = setting.words();
        let name =
            if purpose.is_answer() { words.get("answers").to_owned() } else { section.name(words) };
        let head = (setting.style != Style::Book).then(|| match purpose.is_answer() {
            false => Head::of_puzzles(setting, section, examples, measure),
            true => Head::titled(
                setting,
                &format!("{} · {name}", sheet::title(setting, section)),
                false,
                measure,
            ),
        });
        let top = head
            .as_ref()
            .map_or_else(|| setting.running_head(&name, 1, measure).height, |it| it.scene.height);
        if top > setting.height * 0.6 {
            return Err(PrintError::NoRoom { part: "heading" });
        }
        let slots = slots::choose(setting, section, purpose, per_page, top)?;
        let (items, section) = (0..section.count, section.clone());
        Ok(Self { name, purpose, head, top, slots, items, section })
    }

    /// The run of a section's puzzles. On a sheet it has the largest examples that cost it no page,
    /// or else the smallest, or none if even those leave too little room.
    fn of_puzzles(
        setting: &Setting,
        section: &Summary,
        measure: &mut dyn Measure,
    ) -> Result<Self, PrintError> {
        let purpose = if section.lesson.is_some() { Purpose::Practice } else { Purpose::Puzzle };
        let mut run = |it: &Summary, examples| {
            Self::new(setting, it, purpose, it.per_page, examples, measure)
        };
        let Ok(plain) = run(section, None) else {
            return run(&Summary { sheet_rules: SheetRules::Terse, ..section.clone() }, None);
        };
        let has_examples = setting.style != Style::Book && !section.sentences.is_empty();
        let sides = EXAMPLE_SIDES.into_iter().filter(|_| has_examples);
        let runs = sides.filter_map(|side| run(section, Some(side)).ok());
        let pages = plain.page_count();
        let best = runs.reduce(|best, next| if best.page_count() == pages { best } else { next });
        Ok(best.unwrap_or(plain))
    }

    /// The runs of several sections that share their sheets. Only the first page states the rules.
    fn shared(
        setting: &Setting,
        sections: &[Summary],
        measure: &mut dyn Measure,
    ) -> Option<Vec<Self>> {
        let whole =
            Summary { per_page: sections[0].per_page, is_shared: true, ..Summary::whole(sections) };
        let mut first = Self::of_puzzles(setting, &whole, measure).ok()?;
        if first.page_count() == 1 {
            return Some(vec![first]);
        }
        let count = first.slots.count();
        (first.items, first.section.count) = (0..count, count);
        let rest =
            Summary { count: whole.count - count, sheet_rules: SheetRules::Omitted, ..whole };
        let rest = Self::new(setting, &rest, Purpose::Puzzle, rest.per_page, None, measure).ok()?;
        // Without a name it gets no bookmark of its own.
        Some(vec![first, Self { name: String::new(), ..rest }])
    }

    /// Enlarges answers that fill only a part of their one page, so that four make a square.
    fn fill_page(&mut self, setting: &Setting) {
        let least = self.items.len().max(4);
        let Some(per_page) = PerPage::ALL.into_iter().find(|it| it.get() >= least) else { return };
        let room = Room { top: self.top, foot: 0.0 };
        let slots = Slots::new(setting, self.purpose, room, per_page, self.section.most_across());
        if slots.count() < self.slots.count() && slots.side >= self.slots.side {
            self.slots = slots;
        }
    }
}

/// A run for each section, except that sections share a sheet where that saves paper.
pub(super) fn of_puzzles(
    setting: &Setting,
    sections: &[Summary],
    measure: &mut dyn Measure,
) -> Result<Vec<Run>, PrintError> {
    let mut runs = Vec::new();
    for stretch in sections.chunk_by(|one, next| may_share(setting, one, next)) {
        let apart = stretch.iter().map(|section| Run::of_puzzles(setting, section, measure));
        let apart = apart.collect::<Result<Vec<_>, _>>()?;
        let pages = |runs: &[Run]| runs.iter().map(Run::page_count).fold(0, usize::saturating_add);
        let shared = (stretch.len() > 1).then(|| Run::shared(setting, stretch, measure)).flatten();
        runs.extend(shared.filter(|shared| pages(shared) < pages(&apart)).unwrap_or(apart));
    }
    let mut first = 0_usize;
    for run in &mut runs {
        run.items = first..first.saturating_add(run.section.count);
        first = run.items.end;
    }
    Ok(runs)
}

/// Whether two sections may share a sheet. They may if all their grids are small, or if they have no
/// titles and their grids are of one size.
fn may_share(setting: &Setting, one: &Summary, next: &Summary) -> bool {
    let both = [one, next];
    let mut sizes = both.iter().flat_map(|section| &section.kinds).map(|kind| kind.across);
    let are_small = sizes.clone().all(|size| size <= LARGEST_SMALL_SIZE);
    let are_alike = both.iter().all(|section| section.title.trim().is_empty())
        && sizes.next().is_some_and(|first| sizes.all(|size| size == first));
    setting.style != Style::Book
        && !setting.design.tiles
        && one.per_page == next.per_page
        && both.iter().all(|section| section.lesson.is_none() && section.intro.is_empty())
        && (are_small || are_alike)
}

/// The answers to `puzzles`. In a class set each stands where its puzzle does.
pub(super) fn of_answers(
    setting: &Setting,
    puzzles: &[Run],
    measure: &mut dyn Measure,
) -> Result<Vec<Run>, PrintError> {
    let (design, mut runs) = (&setting.design, Vec::<Run>::new());
    let has_plain_puzzles = puzzles.iter().any(|run| run.purpose == Purpose::Puzzle);
    for own in puzzles.iter().filter(|_| design.answers != Answers::None) {
        let purpose =
            if own.purpose == Purpose::Practice { Purpose::Step } else { Purpose::Answer };
        let mut run = |per_page| Run::new(setting, &own.section, purpose, per_page, None, measure);
        let mut run = match run(design.answers_per_page) {
            // A number that suits the other answers may be too many for the steps of a lesson.
            Err(_) if purpose == Purpose::Step && has_plain_puzzles => run(None)?,
            outcome => outcome?,
        };
        run.items = own.items.clone();
        let height = |run: &Run| run.head.as_ref().map(|head| head.scene.height);
        let matches = design.sheets.is_some()
            && design.answers_per_page.is_none()
            && purpose == Purpose::Answer
            && height(&run) <= height(own);
        match runs.last_mut() {
            _ if matches => runs.push(Run { slots: own.slots, ..run }),
            Some(last)
                if (last.slots, last.purpose) == (run.slots, Purpose::Answer)
                    && last.purpose == purpose =>
            {
                last.items.end = run.items.end;
            }
            _ => runs.push(run),
        }
    }
    if design.sheets.is_none() && design.answers_per_page.is_none() {
        runs.iter_mut()
            .filter(|run| run.purpose == Purpose::Answer)
            .for_each(|run| run.fill_page(setting));
    }
    Ok(runs)
}
