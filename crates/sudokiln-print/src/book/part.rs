//! The parts of a document: stretches of pages of one kind, set one after another.

use super::runs::Run;
use crate::scene::Scene;

/// Consecutive pages.
pub(super) struct Part {
    /// Its name in the contents and the bookmarks. A part without one continues the part before it.
    pub(super) name: String,
    /// The running head of its pages after the first, if they hold text.
    pub(super) running_head: String,
    /// A second line in the contents.
    pub(super) detail: String,
    /// Its first page, counted from 0 among the parts of its list.
    pub(super) first: usize,
    pub(super) begins_on_right: bool,
    pub(super) content: Content,
}

pub(super) enum Content {
    Text(Vec<Scene>),
    /// A page that shows no number.
    Display(Scene),
    /// The pages that teach a technique, before the puzzle at this place.
    Lesson(usize, Vec<Scene>),
    Grids(Box<Run>),
}

impl Part {
    pub(super) fn new(name: &str, content: Content) -> Self {
        Self {
            name: name.to_owned(),
            running_head: name.to_owned(),
            detail: String::new(),
            first: 0,
            begins_on_right: false,
            content,
        }
    }

    /// The page after its last.
    pub(super) fn end(&self) -> usize {
        self.first.saturating_add(match &self.content {
            Content::Text(pages) | Content::Lesson(_, pages) => pages.len(),
            Content::Display(_) => 1,
            Content::Grids(run) => run.page_count(),
        })
    }

    pub(super) fn run(&self) -> Option<&Run> {
        if let Content::Grids(run) = &self.content { Some(run) } else { None }
    }
}

/// Sets the parts one after another.
pub(super) fn arrange(parts: &mut [Part]) {
    let mut next = 0_usize;
    for part in parts {
        part.first = next.saturating_add(usize::from(part.begins_on_right) * (next % 2));
        next = part.end();
    }
}

/// The pages that `parts` take.
pub(super) fn length(parts: &[Part]) -> usize {
    parts.last().map_or(0, Part::end)
}
