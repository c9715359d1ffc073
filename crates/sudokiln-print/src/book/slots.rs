//! Dividing a page among grids, and how small their cells may be.

use super::setting::{LARGE, Setting};
use super::summary::{Kind, Summary};
use super::{Answers, Cramped, PerPage, Style, tiles};
use crate::draw::{Finish, cell_side, label_room};
use crate::length::MM;
use crate::scene::Point;
use crate::text::LEADING;

/// A larger cell only looks empty.
const LARGEST_CELL: f32 = 32.0 * MM;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Puzzle,
    Answer,
    /// A position of a lesson, and the step that answers it.
    Practice,
    Step,
}

impl Purpose {
    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Step)
    }

    /// The side of the smallest cell that is allowed, and that of a comfortable one.
    pub(super) fn cell_sides(self, kind: &Kind, is_large: bool) -> (f32, f32) {
        let is_crowded = kind.size > 9 || kind.variants.iter().any(|it| it.has_marks());
        let (least, comfortable) = match (self, is_large, kind.has_small_print()) {
            (Self::Puzzle, false, false) if kind.size <= 5 => (5.0, 15.0),
            (Self::Puzzle, false, false) if kind.size <= 7 => (5.0, 11.0),
            (Self::Puzzle, false, false) => (5.0, 8.5),
            // A cell holds small print as well.
            (Self::Puzzle, false, true) => (7.5, 11.5),
            (Self::Puzzle, true, false) => (9.5, 15.0),
            (Self::Puzzle, true, true) => (14.0, 20.0),
            (Self::Answer, false, _) => (3.0, 4.0),
            // This size gives digits of 16 points.
            (Self::Answer, true, _) => (8.6, 8.6),
            // Candidates need 7 points, and marks or large grids leave less of a cell for them.
            (_, false, _) if is_crowded => (8.0, 11.0),
            (_, false, _) => (7.5, 8.4),
            (Self::Practice, true, true) => (14.0, 20.0),
            (_, true, _) => (11.0, 20.0),
        };
        (least * MM, comfortable * MM)
    }
}

/// The lines kept under a step for its words.
const STEP_LINES: usize = 6;

/// The heights that the header and the tiles take at the top and the foot of a page.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) top: f32,
    pub(super) foot: f32,
}

/// The places of a page's grids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slots {
    columns: usize,
    rows: usize,
    /// The side of a grid.
    pub(super) side: f32,
    /// The sizes of the type above a grid and below it. There may be none below.
    pub(super) label: f32,
    pub(super) note: f32,
    first: Point,
    stride: Point,
}

impl Slots {
    /// The rows and columns that make the largest grids in `room`.
    pub(super) fn new(
        setting: &Setting,
        purpose: Purpose,
        room: Room,
        per_page: PerPage,
        size: usize,
    ) -> Self {
        let count = per_page.get();
        let arranged =
            |columns| Self::arranged(setting, purpose, room, (columns, count / columns), size);
        let others = (2..=count).filter(|&columns| count.is_multiple_of(columns)).map(arranged);
        others.fold(arranged(1), |best, other| if other.side > best.side { other } else { best })
    }

    fn arranged(
        setting: &Setting,
        purpose: Purpose,
        room: Room,
        (columns, rows): (usize, usize),
        size: usize,
    ) -> Self {
        let (design, across, down) = (&setting.design, columns as f32, rows as f32);
        let (width, height) = (setting.width, setting.height - room.top - room.foot);
        let share = (width / across).min(height / down);
        let label = if design.large_print { LARGE } else { (share / 21.0).clamp(8.0, 14.0) };
        let names_answer = !purpose.is_answer()
            && design.answers == Answers::Back
            && design.sheets.is_none()
            && setting.style != Style::Worksheet;
        let has_note = names_answer || purpose == Purpose::Step;
        let note = match (has_note, design.large_print) {
            (false, _) => 0.0,
            (true, false) if purpose == Purpose::Step => 8.5,
            (true, false) => (label * 0.72).max(7.0),
            (true, true) => LARGE,
        };
        let gap = (share * 0.095).clamp(9.0, 26.0);
        let gaps = (gap, if has_note { gap * 0.3 } else { gap * 0.6 });
        let note_lines =
            if purpose == Purpose::Step { STEP_LINES as f32 * LEADING + 0.6 } else { Self::LINE };
        let text = label * Self::LINE + note * note_lines;
        let side =
            ((width + gaps.0) / across - gaps.0).min((height + gaps.1) / down - gaps.1 - text);
        let side = side.min(LARGEST_CELL * size as f32);
        let spare_width = width + gaps.0 - (side + gaps.0) * across;
        let spare_height = height + gaps.1 - (side + text + gaps.1) * down;
        // Grids stay flush with the header, unless that would tear them far apart.
        let is_flush = columns > 1 && spare_width / (across - 1.0) < side * 0.22;
        let left = if is_flush { 0.0 } else { spare_width / (across + 1.0) };
        let wider = if is_flush { spare_width / (across - 1.0) } else { left };
        let taller = spare_height / (down + 0.6);
        // The words under a step seldom fill their room, so steps would look lost lower down.
        let lowered = if purpose == Purpose::Step { 0.0 } else { taller * 0.6 };
        let first = (left, room.top + lowered + label * Self::LINE);
        let stride = (side + gaps.0 + wider, side + text + gaps.1 + taller);
        Self { columns, rows, side, label, note, first, stride }
    }

    /// The height of the line above or below a grid, in ems.
    const LINE: f32 = 1.6;

    pub(super) fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// How many lines of words fit under a step: those kept for them, and any that the page spares.
    pub(super) fn step_lines(&self) -> usize {
        // The last row has no gap under it, which is at most a line high.
        let room = self.stride.1 - self.side - self.label * Self::LINE - 1.6 * self.note;
        ((room / (self.note * LEADING)) as usize).max(STEP_LINES)
    }

    /// The top left corner of the grid at `place`, in reading order.
    pub(super) fn corner(&self, place: usize) -> Point {
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        (self.first.0 + column * self.stride.0, self.first.1 + row * self.stride.1)
    }

    /// The side of a cell in a grid of this kind. An answer has no margins.
    pub(super) fn cell(&self, setting: &Setting, kind: &Kind, purpose: Purpose) -> f32 {
        let span = if purpose == Purpose::Answer { kind.across as f32 } else { kind.span() };
        let labels = match purpose {
            Purpose::Puzzle | Purpose::Answer => 0.0,
            _ => label_room(kind.across, setting.least_text()).0,
        };
        // Large print has heavier lines by default, which must not cause a refusal.
        let finish = Finish { lines: setting.design.line_weights, ..setting.finish };
        cell_side(span, self.side - labels, finish)
    }
}

/// The slots for the number of grids per page that is `asked`, or by default for the most that are
/// comfortable. They begin at the height `top`. It fails if their cells are too small.
pub(super) fn choose(
    setting: &Setting,
    section: &Summary,
    purpose: Purpose,
    asked: Option<PerPage>,
    top: f32,
) -> Result<Slots, Cramped> {
    let (design, is_large) = (&setting.design, setting.design.large_print);
    let size = section.most_across();
    let slots = |per_page, foot| Slots::new(setting, purpose, Room { top, foot }, per_page, size);
    let sides = |kind| {
        let (least, comfortable) = purpose.cell_sides(kind, is_large);
        match () {
            // Numbers of two digits are set smaller.
            () if section.has_wide_symbols() && is_large => (1.2 * least, 1.2 * comfortable),
            () if section.has_wide_symbols() && purpose == Purpose::Answer => {
                (least, 1.15 * comfortable)
            }
            // The rules of several kinds take room, which small grids can spare.
            () if section.is_shared && purpose == Purpose::Puzzle && size <= 6 => {
                (least, least.max(0.75 * comfortable))
            }
            () => (least, comfortable),
        }
    };
    let is_comfortable = |&per_page: &PerPage| {
        let slots = slots(per_page, 0.0);
        let has_room = |kind| slots.cell(setting, kind, purpose) >= sides(kind).1;
        // Twenty 9x9 answers would fit on a page, but look too crowded.
        (per_page.get() <= 12 || size <= 6) && section.kinds.iter().all(has_room)
    };
    let has_tiles = design.tiles && purpose == Purpose::Puzzle;
    let asked = asked.or(has_tiles.then_some(PerPage::ALL[0]));
    // Puzzles spread out to fill their sheets evenly.
    let spreads = purpose != Purpose::Answer && setting.style != Style::Book;
    let mut comfortable = PerPage::ALL.into_iter().filter(is_comfortable);
    let most = comfortable.next_back().unwrap_or(PerPage::ALL[0]);
    let pages = |per_page: PerPage| section.count.div_ceil(per_page.get());
    let enough = comfortable.find(|&per_page| spreads && pages(per_page) == pages(most));
    let per_page = asked.or(enough).unwrap_or(most);
    // More room for tiles makes the grids smaller, and so the tiles too. Take the least that is enough.
    let tile_count = section.most_blanks * per_page.get().min(section.count);
    let mut feet = (0..100).map(|share| (setting.height - top) * share as f32 / 100.0);
    let holds_tiles = |&foot: &f32| {
        !has_tiles
            || tiles::height(
                setting,
                tiles::side(setting, &slots(per_page, foot), section),
                tile_count,
            ) <= foot
    };
    let slots = slots(per_page, feet.find(holds_tiles).unwrap_or(setting.height - top));
    for kind in &section.kinds {
        let (cell, least) = (slots.cell(setting, kind, purpose), sides(kind).0);
        if cell < least {
            let (kind, section) = (kind.clone(), section.section);
            return Err(Cramped {
                purpose,
                kind,
                section,
                per_page,
                is_large,
                cell,
                least,
                remedy: None,
            });
        }
    }
    Ok(slots)
}
