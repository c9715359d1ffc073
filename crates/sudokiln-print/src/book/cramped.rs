//! The refusal of a layout that is too small to use, and the search for one that fits.

use std::fmt;

use super::contents::Extras;
use super::pagination::Pagination;
use super::slots::Purpose;
use super::summary::{Kind, Summary};
use super::{Design, Paper, PerPage, service};
use crate::PrintError;
use crate::length::MM;
use crate::text::Measure;

/// A layout whose cells would be too small, with one that fits.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Cramped {
    pub(super) purpose: Purpose,
    pub(super) kind: Kind,
    pub(super) section: usize,
    pub(super) per_page: PerPage,
    pub(super) is_large: bool,
    pub(super) cell: f32,
    pub(super) least: f32,
    pub(super) remedy: Option<Remedy>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Remedy {
    per_page: PerPage,
    /// The name of a paper, if the one chosen will not do.
    paper: Option<&'static str>,
}

impl Cramped {
    /// The key of a plan that is best changed, and the section that has it.
    pub(super) fn option(&self) -> (&'static str, Option<usize>) {
        match self.remedy {
            Some(Remedy { paper: None, .. }) if self.purpose.is_answer() => {
                ("answers-per-page", None)
            }
            Some(Remedy { paper: None, .. }) => ("per-page", Some(self.section)),
            _ => ("paper", None),
        }
    }
}

impl fmt::Display for Cramped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { purpose, kind, per_page, .. } = self;
        let (grids, usage) = match purpose {
            Purpose::Puzzle => ("puzzles", "to write in"),
            Purpose::Answer => ("answers", "to read"),
            Purpose::Practice | Purpose::Step => ("positions", "for candidates"),
        };
        let usage = if self.is_large { "for large print" } else { usage };
        let variants: String = kind.variants.iter().map(|variant| format!(" {variant}")).collect();
        // The size is rounded down, so that it never reads the same as the limit.
        let cell = (self.cell.max(0.0) / MM * 10.0).floor() / 10.0;
        let (size, least) = (kind.size, self.least / MM);
        write!(
            f,
            "at {per_page} per page, {size}x{size}{variants} {grids} would have cells of {cell:.1} mm, \
             too small {usage} (the least is {least:.1} mm); "
        )?;
        match self.remedy {
            Some(Remedy { per_page, paper: None }) => write!(f, "{per_page} per page fits"),
            Some(Remedy { per_page, paper: Some(paper) }) => {
                write!(f, "{per_page} per page fits on {paper} paper")
            }
            None if self.is_large => f.write_str(
                "no paper that can be used is large enough, so choose smaller grids or normal print",
            ),
            None => f.write_str("no paper that can be used is large enough, so choose smaller grids"),
        }
    }
}

/// Finds the most grids per page that work for the whole book, on its own paper or else on a larger
/// one. Each choice is laid out in full, since more pages may need a wider inside margin.
pub(super) fn remedy(
    design: &Design,
    extras: &Extras,
    sections: &[Summary],
    cramped: &Cramped,
    measure: &mut dyn Measure,
) -> Option<Remedy> {
    let is_larger = |(_, paper): &(_, Paper)| {
        paper.width * paper.height > design.paper.width * design.paper.height
    };
    let larger = Paper::NAMED
        .into_iter()
        .chain(Paper::POSTERS)
        .filter(is_larger)
        .map(|(name, paper)| (Some(name), paper));
    [(None, design.paper)].into_iter().chain(larger).find_map(|(name, paper)| {
        let works = |&most: &PerPage| {
            let (mut design, mut sections) =
                (Design { paper, ..design.clone() }, sections.to_vec());
            let lower =
                |per_page: &mut Option<PerPage>| *per_page = per_page.map(|it| it.min(most));
            match cramped.purpose {
                Purpose::Puzzle | Purpose::Practice => {
                    sections.iter_mut().for_each(|it| lower(&mut it.per_page))
                }
                Purpose::Answer | Purpose::Step => lower(&mut design.answers_per_page),
            }
            if service::check_design(&design).is_err() {
                return false;
            }
            match Pagination::styled(&design, extras, &sections, measure) {
                // If the answers are too small as well, they get a refusal of their own later.
                Err(PrintError::Cramped(other)) => {
                    !cramped.purpose.is_answer() && other.purpose.is_answer()
                }
                outcome => outcome.is_ok(),
            }
        };
        let per_page =
            PerPage::ALL.into_iter().rev().filter(|&it| it <= cramped.per_page).find(works)?;
        Some(Remedy { per_page, paper: name })
    })
}
