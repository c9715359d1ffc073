//! Making a whole book from a plan, with no file system, clock or threads.

mod files;
mod layout;
mod manifest;
mod reading;
mod refusal;
mod stock;
mod supply;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;

use super::Plan;
use super::contents::{Extras, Logo};
use super::cover::LoadedCover;
use crate::font::Typesetter;
use crate::symbols::Set;
use crate::{Fonts, PrintError, Symbols};
use files::Files;
pub use layout::Layout;
pub use refusal::{Cause, Refusal};
pub use stock::Stock;
pub use supply::Order;

/// A plan with all the files that it names, checked as far as it can be without its puzzles.
///
/// ```
/// use std::io;
/// use std::ops::ControlFlow;
///
/// use sudokiln_print::Fonts;
/// use sudokiln_print::book::{Maker, Plan};
///
/// let plan: Plan = "seed = 1 \n cover = true \n front = 'hello.md' \n [[section]] \n count = 20".parse()?;
/// let maker = Maker::new(plan, Fonts::built_in(), &mut |name| match name {
///     "hello.md" => Ok(b"# Welcome\nEnjoy these puzzles.".to_vec()),
///     _ => Err(io::ErrorKind::NotFound.into()),
/// })?;
/// let watch = &|_progress| ControlFlow::Continue(());
/// let layout = maker.lay_out(&maker.puzzles(watch)?, watch)?;
/// assert!(layout.page_svg(1)?.is_some_and(|svg| svg.starts_with("<svg")));
/// assert!(layout.print(watch)?.cover.is_some());
/// assert_eq!(String::from_utf8(layout.manifest()?)?.lines().count(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Maker {
    /// The plan, with the pictures that it names loaded as the symbols of its design and sections.
    plan: Plan,
    fonts: Fonts,
    extras: Extras,
    cover: Option<LoadedCover>,
    /// The contents of the plan's files to exclude, and of each section's file.
    exclusions: Vec<Arc<[u8]>>,
    puzzle_files: Vec<(usize, Arc<[u8]>)>,
}

impl Maker {
    /// `read` gives the contents of a file by its name in the plan. A picture in a Markdown file is
    /// named by that file's folder and its link. The plan's fonts come after those added to `fonts`.
    ///
    /// A section with neither a count nor a file stands for the puzzles of [`Stock::add`].
    pub fn new(
        mut plan: Plan,
        mut fonts: Fonts,
        read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Refusal> {
        let (mut files, language) = (Files { read }, plan.design.lang);
        plan.fonts.iter().try_for_each(|name| files.add_font(name, &mut fonts))?;
        if let Some(symbols) = files.symbols(&plan.pictures)? {
            plan.design.symbols = symbols;
        }
        if plan.design.tiles && plan.sections.iter().all(|section| section.lesson) {
            let reason =
                "tiles are for whole puzzles, and a lesson has none; leave out tiles or lesson";
            return Err(Refusal::new(Cause::Plan, "tiles", reason));
        }
        let (mut puzzle_files, mut intros) = (Vec::new(), Vec::new());
        for (at, section) in plan.sections.iter_mut().enumerate() {
            if section.lesson && section.request.technique.is_none() {
                return Err(Refusal::new(Cause::Plan, "lesson", "a lesson needs a technique")
                    .in_section(at));
            }
            intros.push(files.blocks("intro", &section.intro).map_err(|it| it.in_section(at))?);
            let pictures = files.symbols(&section.pictures).map_err(|it| it.in_section(at))?;
            section.symbols = pictures.or(section.symbols.take());
            if let Some(name) = &section.file {
                puzzle_files
                    .push((at, files.bytes("file", name).map_err(|it| it.in_section(at))?.into()));
            }
        }
        let logo = plan.logo.as_deref().map(|name| match name.eq_ignore_ascii_case("grid") {
            true => Ok(Logo::Grid),
            false => files.picture("logo", name).map(Logo::Picture),
        });
        let extras = Extras {
            logo: logo.transpose()?,
            front: files.chapters("front", &plan.front, language)?,
            back: files.chapters("back", &plan.back, language)?,
            has_cover: plan.cover.is_some(),
            intros,
            techniques: Vec::new(),
        };
        let cover = plan.cover.as_ref().map(|cover| {
            Ok::<_, Refusal>(LoadedCover {
                text: files.blocks("cover-text", &cover.text)?,
                colour: cover.colour,
                picture: cover
                    .picture
                    .as_ref()
                    .map(|it| files.picture("cover-picture", it))
                    .transpose()?,
            })
        });
        let cover = cover.transpose()?;
        let exclusions =
            plan.exclude.iter().map(|name| files.bytes("exclude", name).map(Arc::from));
        let exclusions =
            exclusions.collect::<Result<_, _>>().map_err(|it| it.caused_by(Cause::Puzzles))?;
        let maker = Self { plan, fonts, extras, cover, exclusions, puzzle_files };
        stock::check_count(maker.generated_count())?;
        if maker.generated_count() > 0 {
            let (plan, typesetter) = (&maker.plan, &mut Typesetter::new(&maker.fonts));
            plan.design
                .check_with(&maker.extras, &plan.sections, typesetter)
                .map_err(|it| maker.refusal(it))?;
        }
        Ok(maker)
    }

    /// Replaces the plan's seed and its version of the generator, as when a seed is drawn at random.
    pub fn set_seed(&mut self, seed: &str, generator: u32) {
        (self.plan.seed, self.plan.generator) = (Some(seed.to_owned()), Some(generator));
    }

    /// Turns an error of printing into a refusal that names the key of this plan that caused it.
    fn refusal(&self, error: PrintError) -> Refusal {
        let holder = match error {
            PrintError::MissingGlyph { character }
            | PrintError::UnsupportedScript { character } => self.holder_of(character),
            _ => None,
        };
        let mut refusal = Refusal::from(error);
        let section = refusal.section.and_then(|at| self.plan.sections.get(at));
        let is_at_top = match refusal.field.as_deref() {
            Some("symbols" | "word" | "pictures") => section.is_some_and(|it| it.symbols.is_none()),
            field => field == Some("sheets"),
        };
        refusal.section = refusal.section.filter(|_| !is_at_top);
        if let Some((field, section)) = holder {
            (refusal.field, refusal.section) = (Some(field), section);
        }
        refusal
    }

    /// The key whose text has `character`, and its section.
    fn holder_of(&self, character: char) -> Option<(String, Option<usize>)> {
        let (design, extras) = (&self.plan.design, &self.extras);
        let in_word =
            |symbols: &Symbols| matches!(&symbols.0, Set::Word(it) if it.contains(&character));
        let in_chapters =
            |all: &[super::prose::Chapter]| all.iter().any(|it| it.contains(character));
        let first = |keys: &[(&str, bool)]| keys.iter().find(|it| it.1).map(|it| it.0.to_owned());
        let at_top = first(&[
            ("title", design.title.contains(character)),
            ("subtitle", design.subtitle.contains(character)),
            ("author", design.author.contains(character)),
            ("imprint", design.imprint.contains(character)),
            ("word", in_word(&design.symbols)),
            ("front", in_chapters(&extras.front)),
            ("back", in_chapters(&extras.back)),
            (
                "cover-text",
                self.cover
                    .as_ref()
                    .is_some_and(|it| it.text.iter().any(|it| it.contains(character))),
            ),
        ]);
        let label = design
            .labels
            .iter()
            .find(|it| it.1.contains(character))
            .map(|it| format!("labels.{}", it.0));
        let in_section = self.plan.sections.iter().enumerate().find_map(|(at, section)| {
            let key = first(&[
                ("title", section.title.contains(character)),
                ("intro", section.intro.contains(character)),
                ("word", section.symbols.as_ref().is_some_and(in_word)),
            ]);
            Some((key?, Some(at)))
        });
        at_top.or(label).map(|key| (key, None)).or(in_section)
    }
}

impl std::fmt::Debug for Maker {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Maker").field("plan", &self.plan).finish_non_exhaustive()
    }
}
