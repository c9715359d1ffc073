//! What print services ask of a book. The figures are those of Kindle Direct Publishing.

use std::str::FromStr;

use super::{Answers, Design, Paper};
use crate::draw::{FINEST, LEAST_TYPE};
use crate::length::INCH;
use crate::option::choose;
use crate::scene::{Painting, Placed, Scene};
use crate::{InvalidOption, PrintError};

const LEAST_DPI: f32 = 300.0;
const FEWEST_PAGES: usize = 24;

/// A print service whose requirements a book must meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Service {
    /// A paperback for Amazon's Kindle Direct Publishing.
    Kdp,
}

impl FromStr for Service {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        choose(text, "a print service", &[("kdp", Self::Kdp)])
    }
}

/// The paper of a bound book, which decides its thickness and how many pages it may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaperType {
    /// White paper for black ink.
    #[default]
    White,
    /// Cream paper for black ink.
    Cream,
    /// The heavier white paper for premium colour.
    Colour,
}

impl FromStr for PaperType {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        let types = [("white", Self::White), ("cream", Self::Cream), ("colour", Self::Colour)];
        choose(text, "a type of paper", &types)
    }
}

impl PaperType {
    /// The thickness of a book of so many pages.
    pub(super) fn spine(self, pages: usize) -> f32 {
        let inches = match self {
            Self::White => 0.002_252,
            Self::Cream => 0.002_5,
            Self::Colour => 0.002_347,
        };
        pages as f32 * inches * INCH
    }

    /// The most pages that can be bound at this size. The limit is lower for wide pages.
    fn most_pages(self, paper: Paper) -> usize {
        let (width, height) = (paper.width / INCH, paper.height / INCH);
        let [white, cream, colour] = match () {
            () if width > 8.4 => [590, 550, 590],
            () if width > 8.1 && height > 11.0 => [780, 730, 590],
            () if width > 8.1 => [800, 750, 800],
            () => [828, 776, 828],
        };
        match self {
            Self::White => white,
            Self::Cream => cream,
            Self::Colour => colour,
        }
    }
}

/// Refuses the options that the design's service does not accept.
pub(super) fn check_design(design: &Design) -> Result<(), PrintError> {
    if design.service.is_none() {
        return Ok(());
    }
    let (width, height) = (design.paper.width / INCH, design.paper.height / INCH);
    if !(3.99..=8.51).contains(&width) || !(5.99..=11.7).contains(&height) {
        let reason = "KDP prints pages from 4 to 8.5 in wide and from 6 to 11.69 in high; choose \
                      such a paper, for example 6x9";
        return Err(PrintError::refused("paper", reason));
    }
    if design.answers == Answers::Separate {
        let reason =
            "KDP prints a book from one file; put the answers at the back, or leave them out";
        return Err(PrintError::refused("answers", reason));
    }
    if design.line_weights.is_some_and(|lines| lines.thin < FINEST) {
        return Err(PrintError::refused("line-weights", "KDP asks for lines of at least 0.75 pt"));
    }
    if design.ink == Some(crate::Ink::Colour) && design.paper_type != Some(PaperType::Colour) {
        let reason =
            "KDP prints colour only on its colour paper; choose that paper type, or another ink";
        return Err(PrintError::refused("ink", reason));
    }
    Ok(())
}

/// Collects the ways in which a book misses the requirements of print services. Each is a warning,
/// unless the design names a service; then the first is an error.
pub(super) struct Shortcomings {
    is_strict: bool,
    pub(super) warnings: Vec<String>,
    /// Whether these faults were reported already. Only the first page with each is named.
    has_small_type: bool,
    has_coarse_picture: bool,
}

impl Shortcomings {
    pub(super) fn new(design: &Design) -> Self {
        let is_strict = design.service.is_some();
        Self { is_strict, warnings: Vec::new(), has_small_type: false, has_coarse_picture: false }
    }

    fn add(&mut self, option: &'static str, reason: String) -> Result<(), PrintError> {
        if self.is_strict {
            return Err(PrintError::refused(option, reason));
        }
        self.warnings.push(reason);
        Ok(())
    }

    pub(super) fn check_too_long(
        &mut self,
        design: &Design,
        pages: usize,
    ) -> Result<(), PrintError> {
        let most = design.paper_type.unwrap_or_default().most_pages(design.paper);
        if pages <= most {
            return Ok(());
        }
        let remedy = "use fewer puzzles, or more on a page";
        self.add(
            "count",
            format!("{pages} pages; print services bind at most {most} of this paper; {remedy}"),
        )
    }

    pub(super) fn check_too_short(&mut self, pages: usize) -> Result<(), PrintError> {
        if pages >= FEWEST_PAGES {
            return Ok(());
        }
        let remedy = "use more puzzles, or fewer on a page";
        self.add(
            "count",
            format!("{pages} pages; print services bind at least {FEWEST_PAGES}; {remedy}"),
        )
    }

    /// Looks for small type and coarse pictures. `page` is the page's number with the name of its
    /// part, which may be empty, or else `None` for the cover.
    pub(super) fn check_page(
        &mut self,
        scene: &Scene,
        page: Option<(usize, &str)>,
    ) -> Result<(), PrintError> {
        let place = || match page {
            None => "the cover".to_owned(),
            Some((number, "")) => format!("page {number}"),
            Some((number, part)) => format!("page {number} ({part})"),
        };
        if let Some(size) = scene.type_under(LEAST_TYPE).filter(|_| !self.has_small_type) {
            self.has_small_type = true;
            let reason = format!(
                "{} has type of {size:.1} pt, and print services ask for {LEAST_TYPE}; use fewer \
                 grids on a page or larger paper, or leave that part out",
                place()
            );
            self.add(if page.is_some() { "per-page" } else { "cover-picture" }, reason)?;
        }
        for painting in &scene.paintings {
            let Painting::Image(Placed { image, size, .. }) = painting else { continue };
            let dpi = (image.width as f32 / size.0 * INCH).round();
            if dpi < LEAST_DPI && !std::mem::replace(&mut self.has_coarse_picture, true) {
                let [width, height] = [size.0, size.1].map(|it| (it / INCH * LEAST_DPI).ceil());
                let reason = format!(
                    "{} has a picture at {dpi} dots to the inch, and print services ask for \
                     {LEAST_DPI}; use one of at least {width} by {height} pixels",
                    place()
                );
                self.add(if page.is_some() { "pictures" } else { "cover-picture" }, reason)?;
            }
        }
        Ok(())
    }
}

/// The largest width and height within `room` at which `image` still prints sharply.
pub(super) fn sharp_size(image: &crate::image::Image, room: (f32, f32)) -> (f32, f32) {
    let most = |pixels: u32| pixels as f32 / LEAST_DPI * INCH;
    image.size_within((room.0.min(most(image.width)), room.1.min(most(image.height))))
}
