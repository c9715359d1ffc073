//! The options that say how a book looks. Each overrides the plan.

use std::num::NonZeroUsize;

use anyhow::Context;
use clap::Args;
use sudokiln_print::book::{
    Answers, CoverColour, Fields, Margin, Paper, PaperType, PerPage, Plan, Service, Style,
};

use crate::options::positive;
use crate::printing::LookOptions;

/// Turns the name of a file on the command line into one that holds in the plan's folder.
pub(super) type Rename<'a> = dyn Fn(&String) -> String + 'a;

#[derive(Args)]
pub(super) struct PageOptions {
    /// The title [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The line under the title [default in a book: the number of puzzles and their levels]
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// The name on the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Text for the back of the title page, such as the copyright
    #[arg(long, value_name = "TEXT")]
    imprint: Option<String>,

    /// sheet, worksheet (with name and date) or book [default: sheet up to 12 puzzles, then book]
    #[arg(long, value_name = "NAME")]
    style: Option<Style>,

    /// a3, a4, a5, b5, jis-b5, 16k, letter, legal, or any size, such as 6x9, 8.5x11 or 170x240mm [default: a4]
    #[arg(long, value_name = "NAME|WxH")]
    paper: Option<Paper>,

    /// The margin, such as 0.5in or 12mm; a book gets more at the spine [default: by the paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Margin>,

    /// Puzzles on a page: 1, 2, 4, 6, 9, 12 or 20 [default: as many as are comfortable]
    #[arg(long, value_name = "N")]
    pub(super) per_page: Option<PerPage>,

    /// Set digits and text in at least 16 points
    #[arg(long)]
    large_print: bool,

    /// back, separate (in NAME.answers.pdf) or none [default: back]
    #[arg(long, value_name = "WHERE")]
    pub(super) answers: Option<Answers>,

    /// Answers on a page [default: as many as are easy to read]
    #[arg(long, value_name = "N")]
    pub(super) answers_per_page: Option<PerPage>,

    /// Order the puzzles of each section by the effort of solving them
    #[arg(long)]
    rising_effort: bool,

    /// Replace a printed word, as in answers=Lösungen; may be given more than once
    #[arg(long = "label", value_name = "NAME=TEXT")]
    labels: Vec<String>,

    /// Leave out the bookmarks
    #[arg(long)]
    no_bookmarks: bool,
}

impl PageOptions {
    pub(super) fn apply(&self, plan: &mut Plan) -> anyhow::Result<()> {
        let design = &mut plan.design;
        let texts = [
            (&self.title, &mut design.title),
            (&self.subtitle, &mut design.subtitle),
            (&self.author, &mut design.author),
            (&self.imprint, &mut design.imprint),
        ];
        for (given, text) in texts {
            given.iter().for_each(|given| text.clone_from(given));
        }
        design.style = self.style.or(design.style);
        design.paper = self.paper.unwrap_or(design.paper);
        design.margin = self.margin.or(design.margin);
        design.large_print |= self.large_print;
        design.answers = self.answers.unwrap_or(design.answers);
        design.answers_per_page = self.answers_per_page.or(design.answers_per_page);
        design.no_bookmarks |= self.no_bookmarks;
        for label in &self.labels {
            let pair = label.split_once('=');
            let (name, text) =
                pair.with_context(|| format!("write --label as NAME=TEXT, not \"{label}\""))?;
            design.labels.set(name, text)?;
        }
        for section in &mut plan.sections {
            section.per_page = self.per_page.or(section.per_page);
            section.rising_effort |= self.rising_effort;
        }
        Ok(())
    }
}

#[derive(Args)]
pub(super) struct ClassOptions {
    /// Make a class set of this many different sheets, each with -n puzzles, and a key
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    sheets: Option<NonZeroUsize>,

    /// The blanks to fill in: any of name, class, date, score and time, or none [default: name,date]
    #[arg(long, value_name = "LIST")]
    fields: Option<Fields>,

    /// Add the missing symbols to each page, as tiles to cut out
    #[arg(long)]
    tiles: bool,

    /// Teach --technique, with an explanation, a worked example and positions to practise on
    #[arg(long, requires = "technique")]
    pub(super) lesson: bool,
}

impl ClassOptions {
    pub(super) fn apply(&self, plan: &mut Plan) {
        let design = &mut plan.design;
        design.sheets = self.sheets.or(design.sheets);
        design.fields = self.fields.clone().or(design.fields.take());
        design.tiles |= self.tiles;
    }
}

#[derive(Args)]
pub(super) struct PublishingOptions {
    /// A Markdown file of pages to go before the rules; may be given more than once
    #[arg(long, value_name = "FILE")]
    front: Vec<String>,

    /// A Markdown file of pages to go after the answers; may be given more than once
    #[arg(long, value_name = "FILE")]
    back: Vec<String>,

    /// Begin each section with a page of its own
    #[arg(long)]
    openers: bool,

    /// Add a chapter on the techniques that the puzzles need
    #[arg(long)]
    how_to_solve: bool,

    /// A PNG or JPEG picture for the title page, or grid for a built-in one
    #[arg(long, value_name = "FILE|grid")]
    logo: Option<String>,

    /// Meet all the requirements of this print service, or fail: kdp
    #[arg(long, value_name = "NAME")]
    service: Option<Service>,

    /// white, cream or colour, which decides the spine and the most pages [default: white]
    #[arg(long, value_name = "NAME")]
    paper_type: Option<PaperType>,

    /// Markdown for the back of the cover [default: the title and the sections]
    #[arg(long, value_name = "TEXT")]
    cover_text: Option<String>,

    /// The ground of the cover, such as teal or #1b3a6b [default: navy]
    #[arg(long, alias = "cover-color", value_name = "COLOUR")]
    cover_colour: Option<CoverColour>,

    /// A PNG or JPEG picture for the front of the cover [default: the first puzzle]
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<String>,
}

impl PublishingOptions {
    pub(super) fn apply(&self, plan: &mut Plan, rename: &Rename<'_>) {
        for (given, names) in [(&self.front, &mut plan.front), (&self.back, &mut plan.back)] {
            if !given.is_empty() {
                *names = given.iter().map(rename).collect();
            }
        }
        let logo = |name: &String| {
            if name.eq_ignore_ascii_case("grid") { name.clone() } else { rename(name) }
        };
        plan.logo = self.logo.as_ref().map(logo).or(plan.logo.take());
        let design = &mut plan.design;
        design.openers |= self.openers;
        design.how_to_solve |= self.how_to_solve;
        design.service = self.service.or(design.service);
        design.paper_type = self.paper_type.or(design.paper_type);
        if let Some(text) = &self.cover_text {
            plan.cover.get_or_insert_default().text.clone_from(text);
        }
        if let Some(colour) = self.cover_colour {
            plan.cover.get_or_insert_default().colour = colour;
        }
        if let Some(name) = &self.cover_picture {
            plan.cover.get_or_insert_default().picture = Some(rename(name));
        }
    }
}

/// Symbols that are asked for replace those of every section.
pub(super) fn apply_look(look: &LookOptions, plan: &mut Plan, rename: &Rename<'_>) {
    if look.symbols().is_some() || !look.pictures.is_empty() {
        plan.design.symbols = look.symbols().cloned().unwrap_or_default();
        plan.pictures = look.pictures.iter().map(rename).collect();
        for section in &mut plan.sections {
            (section.symbols, section.pictures) = (None, Vec::new());
        }
    }
    let design = &mut plan.design;
    design.ink = look.ink.or(design.ink);
    design.bold_clues = look.bold_clues.then_some(true).or(design.bold_clues);
    design.line_weights = look.line_weights.or(design.line_weights);
}
