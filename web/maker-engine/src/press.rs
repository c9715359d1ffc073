//! The book that is being made. Its puzzles are kept, so that a change of its looks is quick.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use sudokiln::explain::Language;
use sudokiln_print::Fonts;
use sudokiln_print::book::{Layout, Maker, Plan, PlannedSection, Stock};

use crate::fault::Fault;
use crate::host::{read_file, reply, reply_json, watcher};

#[derive(Default)]
pub(crate) struct Press {
    stock: Option<(Recipe, Stock)>,
    layout: Option<Layout>,
}

/// All that decides a plan's puzzles.
#[derive(PartialEq)]
struct Recipe {
    seed: Option<String>,
    generator: Option<u32>,
    sheets: Option<usize>,
    sections: Vec<PlannedSection>,
    /// A hash of the files of puzzles, and the language by which their encoding is guessed.
    files: Option<(u64, Language)>,
}

impl Recipe {
    fn of(plan: &Plan) -> Self {
        let own_files = plan.sections.iter().filter_map(|section| section.file.as_ref());
        let names: Vec<_> = plan.exclude.iter().chain(own_files).collect();
        let mut hasher = DefaultHasher::new();
        names.iter().for_each(|name| read_file(name).ok().hash(&mut hasher));
        Self {
            seed: plan.seed.clone(),
            generator: plan.generator,
            sheets: plan.design.sheets.map(Into::into),
            sections: plan.sections.iter().map(without_looks).collect(),
            files: (!names.is_empty()).then(|| (hasher.finish(), plan.design.lang)),
        }
    }
}

/// Clears the keys that only affect how a section looks. A key added to plans later is not cleared,
/// so by default a change to it makes the puzzles again.
fn without_looks(section: &PlannedSection) -> PlannedSection {
    let mut section = section.clone();
    (section.title, section.intro, section.pictures) = Default::default();
    (section.per_page, section.symbols, section.rising_effort) = Default::default();
    section
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    puzzles: usize,
    pages: usize,
    answer_pages: usize,
    has_cover: bool,
    warnings: &'a [String],
}

impl Press {
    /// Replies with a summary.
    pub(crate) fn lay_out(&mut self, text: &str, fonts: Vec<String>) -> Result<(), Fault> {
        let mut plan: Plan = text.parse()?;
        plan.fonts.extend(fonts);
        let (recipe, has_cover) = (Recipe::of(&plan), plan.cover.is_some());
        let maker = Maker::new(plan, Fonts::built_in(), &mut read_file)?;
        let stock = match self.stock.take().filter(|(earlier, _)| *earlier == recipe) {
            Some((_, stock)) => stock,
            None => maker.puzzles(&watcher())?,
        };
        let (_, stock) = self.stock.insert((recipe, stock));
        let layout = self.layout.insert(maker.lay_out(stock, &watcher())?);
        reply_json(&Summary {
            puzzles: layout.places().iter().filter(|place| place.number.is_some()).count(),
            pages: layout.pages(),
            answer_pages: layout.answer_pages(),
            has_cover,
            warnings: layout.warnings(),
        });
        Ok(())
    }

    fn layout(&self) -> Result<&Layout, Fault> {
        self.layout.as_ref().ok_or_else(|| Fault::misuse("nothing is laid out"))
    }

    /// Replies with the SVG of a page. Those of separate answers follow the others.
    pub(crate) fn page(&self, number: usize) -> Result<(), Fault> {
        let svg = self.layout()?.page_svg(number)?;
        reply(svg.ok_or_else(|| Fault::misuse("there is no such page"))?.as_bytes());
        Ok(())
    }

    pub(crate) fn cover(&self) -> Result<(), Fault> {
        let svg = self.layout()?.cover_svg()?;
        reply(svg.ok_or_else(|| Fault::misuse("there is no cover"))?.as_bytes());
        Ok(())
    }

    /// Replies with the warnings, the book, its answers, its cover and its manifest. A document
    /// that the plan does not ask for is an empty part.
    pub(crate) fn print(&self) -> Result<(), Fault> {
        let layout = self.layout()?;
        let (printed, manifest) = (layout.print(&watcher())?, layout.manifest()?);
        reply_json(&printed.warnings);
        for file in [Some(printed.pdf), printed.answers, printed.cover, Some(manifest)] {
            reply(&file.unwrap_or_default());
        }
        Ok(())
    }
}
