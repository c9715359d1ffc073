//! What goes into a document besides its design, and which style and options suit it.

use std::sync::Arc;

use sudokiln::technique::Technique;

use super::prose::{Block, Chapter};
use super::study::Study;
use super::summary::Summary;
use super::worked::Worked;
use super::{Answers, Design, Item, PerPage, Style};
use crate::image::Image;
use crate::symbols::NO_BOLD_DRAWINGS;
use crate::{PrintError, Symbols};

/// Up to this many puzzles make a sheet rather than a book.
const HANDFUL: usize = 12;

/// A section with its puzzles. In a lesson the first is the worked example.
#[derive(Default)]
pub(super) struct Group {
    /// Its place among the sections of the plan, for refusals.
    pub(super) section: usize,
    pub(super) title: String,
    pub(super) intro: Vec<Block>,
    pub(super) per_page: Option<PerPage>,
    pub(super) symbols: Symbols,
    pub(super) lesson: Option<Technique>,
    pub(super) items: Vec<Item>,
    /// What is known from solving each of the items, in the same order.
    pub(super) studies: Vec<Arc<Study>>,
}

/// The parts of a book that are neither puzzles nor answers.
#[derive(Clone, Default)]
pub(super) struct Extras {
    pub(super) front: Vec<Chapter>,
    pub(super) back: Vec<Chapter>,
    pub(super) logo: Option<Logo>,
    pub(super) has_cover: bool,
    /// The intro of each section of the plan, read as Markdown.
    pub(super) intros: Vec<Vec<Block>>,
    /// An example of each technique, for the chapter on solving.
    pub(super) techniques: Vec<Worked>,
}

#[derive(Clone)]
pub(super) enum Logo {
    /// One box of a grid.
    Grid,
    Picture(Arc<Image>),
}

/// The style that was asked for, or else the one that the options and the length call for. It fails
/// if an option has no place in that style.
pub(super) fn style(
    design: &Design,
    extras: &Extras,
    sections: &[Summary],
) -> Result<Style, PrintError> {
    let first = |options: &[(&'static str, bool)]| options.iter().find(|it| it.1).map(|it| it.0);
    let for_book = first(&[
        ("service", design.service.is_some()),
        ("cover", extras.has_cover),
        ("front", !extras.front.is_empty()),
        ("back", !extras.back.is_empty()),
        ("logo", extras.logo.is_some()),
        ("openers", design.openers),
        ("how-to-solve", design.how_to_solve),
    ]);
    let for_sheets = first(&[
        ("sheets", design.sheets.is_some()),
        ("fields", design.fields.is_some()),
        ("tiles", design.tiles),
    ]);
    let count = Summary::whole(sections).count;
    let is_one_page = matches!(sections, [Summary { per_page: Some(it), .. }] if count <= it.get());
    let is_slight = (count <= HANDFUL || is_one_page) && design.imprint.trim().is_empty();
    let style = design.style.unwrap_or(match () {
        () if for_sheets.is_some() => Style::Worksheet,
        () if for_book.is_some() || !is_slight => Style::Book,
        () if sections.iter().any(|section| section.lesson.is_some()) => Style::Worksheet,
        () => Style::Sheet,
    });
    let (misplaced, place) = match style {
        Style::Book => (for_sheets, "sheets and worksheets"),
        _ => (for_book, "books"),
    };
    let Some(option) = misplaced else { return Ok(style) };
    let other = if design.style.is_some() { "the style" } else { for_sheets.unwrap_or_default() };
    Err(PrintError::refused(
        option,
        format!("{option} is only for {place}; leave out {option} or {other}"),
    ))
}

/// Refuses a type of paper for loose sheets, which have no spine and no limit to their pages.
pub(super) fn check_paper_type(design: &Design, style: Style) -> Result<(), PrintError> {
    let reason = "paper-type is only for books; leave it out, or choose the style book";
    match design.paper_type {
        Some(_) if style != Style::Book => Err(PrintError::refused("paper-type", reason)),
        _ => Ok(()),
    }
}

/// A warning for each option that the rest of the design leaves with nothing to do.
pub(super) fn idle_options(design: &Design, whole: &Summary) -> Vec<String> {
    let are_all_drawn = whole.alphabets.iter().all(|(_, symbols)| symbols.are_drawn());
    let warnings = [
        (design.bold_clues == Some(true) && are_all_drawn, NO_BOLD_DRAWINGS),
        (
            design.answers_per_page.is_some() && design.answers == Answers::None,
            "answers-per-page has no effect without answers",
        ),
    ];
    warnings.into_iter().filter(|(is_idle, _)| *is_idle).map(|(_, text)| text.to_owned()).collect()
}
