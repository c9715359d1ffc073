//! Hints: the next thing that a player should do, in three stages.

use serde::Serialize;

use super::writer::Join::And;
use super::writer::{Writer, say};
use super::{Breakdown, Language, premises, reveal, word_and_apply};
use crate::format::WordedStep;
use crate::model::{Meter, named_enum};
use crate::technique::teaching::Ladder;
use crate::technique::{Board, Step, Technique, singles};
use crate::{Candidate, Cell, DigitSet, Grid, House, Limit, Puzzle, Rules, Stopped};

/// The work allowed for one hint by default: about half a second.
const DEFAULT_WORK: u64 = 500_000;

named_enum! {
    /// What a hint is about.
    pub enum HintKind as "kind of hint" {
        /// Some entries differ from the solution.
        WrongEntry = "wrong-entry",
        /// Some cells have notes that lack their digit.
        MissingNote = "missing-note",
        /// A deduction.
        Step = "step",
        /// The search for a deduction ran out of work, so a digit is given away.
        Reveal = "reveal",
        /// Nothing is left to do.
        Solved = "solved",
    }
}

/// Help with a position. Show `look`, `technique` and `reasoning` one after another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// What it is about.
    pub kind: HintKind,
    /// The first stage: where to look.
    pub look: String,
    /// The second stage: what to look for.
    pub technique: String,
    /// The third stage: the full reasoning, with cells and digits.
    pub reasoning: String,
    /// The houses that the first stage names.
    pub houses: Vec<House>,
    /// The wrong entries, or the candidates to put back.
    pub mistakes: Vec<Candidate>,
    /// The next step. If that would change neither the entries nor the notes, this is instead the
    /// first step that would, preceded by the steps that it needs.
    pub steps: Vec<WordedStep>,
}

/// Why there is no hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum HintError {
    #[error("the entries are for a {found}x{found} grid, but the puzzle is {size}x{size}")]
    EntriesSize { found: usize, size: usize },
    #[error("the entries change the given digit in {}", cell.label(*size))]
    ChangedGiven { cell: Cell, size: usize },
    #[error("there are notes for {found} cells, but the puzzle has {cells}")]
    NotesLength { found: usize, cells: usize },
    #[error("the notes of {} hold a digit above {size}", cell.label(*size))]
    NoteDigit { cell: Cell, size: usize },
    #[error("the search for a hint was stopped")]
    Cancelled,
    #[error("the entries are for a different layout of grids than the puzzle")]
    EntriesLayout,
    /// [`Self::ChangedGiven`] on overlapping grids.
    #[error("the entries change the given digit in {label}")]
    ChangedGivenInGrids { cell: Cell, label: String },
    /// [`Self::NoteDigit`] on overlapping grids.
    #[error("the notes of {label} hold a digit above {size}")]
    NoteDigitInGrids { cell: Cell, label: String, size: usize },
}

impl HintError {
    /// On overlapping grids, gives an error that names a cell the label of that cell. There the
    /// size alone does not tell a cell's row and column.
    fn under(self, rules: &Rules) -> Self {
        let label = |cell: Cell| rules.label(cell).to_string();
        match self {
            _ if !rules.overlaps() => self,
            Self::ChangedGiven { cell, .. } => {
                Self::ChangedGivenInGrids { cell, label: label(cell) }
            }
            Self::NoteDigit { cell, size } => {
                Self::NoteDigitInGrids { cell, label: label(cell), size }
            }
            _ => self,
        }
    }
}

/// Points out a mistake, or else the simplest way forward on the teaching ladder.
///
/// `entries` may include the givens or not. `notes` is empty, or has a set for each cell; a cell
/// with an empty set is one where the player keeps no notes. Acting on a hint always changes the
/// entries or the notes, so hints alone finish any puzzle.
///
/// The default limit is about half a second of work. When it runs out the hint reveals a cell.
pub fn hint(
    puzzle: &Puzzle,
    entries: &Grid,
    notes: &[DigitSet],
    language: Language,
    limit: Limit<'_>,
) -> Result<Hint, HintError> {
    Ok(detailed_hint(puzzle, entries, notes, &[], language, limit)?.hint)
}

/// A hint, with what a game needs to show it piece by piece.
pub(crate) struct DetailedHint {
    pub(crate) hint: Hint,
    /// One for each step.
    pub(crate) breakdowns: Vec<Breakdown>,
    /// Each cell's candidates before the first step.
    pub(crate) candidates: Vec<DigitSet>,
}

/// A [`hint`] that builds on earlier hints, which have shown the candidates `ruled_out` to be
/// false. `ruled_out` is ignored in cells that have notes, so that a hint can still tell the player
/// to strike such a candidate there.
pub(crate) fn detailed_hint(
    puzzle: &Puzzle,
    entries: &Grid,
    notes: &[DigitSet],
    ruled_out: &[Candidate],
    language: Language,
    limit: Limit<'_>,
) -> Result<DetailedHint, HintError> {
    let position = Position::new(puzzle, entries, notes).map_err(|it| it.under(puzzle.rules()))?;
    let mut board = Board::new(&position.right);
    let writer = Writer { language, board: &board };
    if let Some(hint) = position.without_step(&writer) {
        return Ok(DetailedHint { hint, breakdowns: Vec::new(), candidates: Vec::new() });
    }
    let mut recalled = ruled_out.to_vec();
    recalled.retain(|it| {
        position.notes(it.cell).is_empty() && board.candidates(it.cell).contains(it.digit)
    });
    recalled.iter().for_each(|gone| board.eliminate(gone.cell, gone.digit));
    board.keep_notes(notes);
    let steps = position.steps(&board, &mut Meter::new(limit, DEFAULT_WORK))?;
    Ok(DetailedHint {
        breakdowns: Breakdown::of_steps(puzzle.rules(), board.clone(), &steps, &recalled, language),
        candidates: puzzle.rules().cells().map(|cell| board.candidates(cell)).collect(),
        hint: from_steps(board, steps, language),
    })
}

/// A player's position, checked against the puzzle.
struct Position<'a> {
    puzzle: &'a Puzzle,
    /// The givens and the right entries.
    right: Grid,
    wrong: Vec<Candidate>,
    notes: &'a [DigitSet],
}

impl<'a> Position<'a> {
    fn new(puzzle: &'a Puzzle, entries: &Grid, notes: &'a [DigitSet]) -> Result<Self, HintError> {
        let rules = puzzle.rules();
        let (size, cells) = (rules.size(), rules.cell_count());
        if entries.rules().size() != size {
            return Err(HintError::EntriesSize { found: entries.rules().size(), size });
        }
        if entries.rules().shape() != rules.shape() {
            return Err(HintError::EntriesLayout);
        }
        if !notes.is_empty() && notes.len() != cells {
            return Err(HintError::NotesLength { found: notes.len(), cells });
        }
        let mut position =
            Self { puzzle, right: puzzle.givens().clone(), wrong: Vec::new(), notes };
        for cell in rules.cells() {
            if !position.notes(cell).is_subset(rules.digits()) {
                return Err(HintError::NoteDigit { cell, size });
            }
            let Some(digit) = entries.get(cell) else { continue };
            if puzzle.solution().get(cell) == Some(digit) {
                position.right.set(cell, Some(digit));
            } else if puzzle.givens().get(cell).is_some() {
                return Err(HintError::ChangedGiven { cell, size });
            } else {
                position.wrong.push(Candidate::new(cell, digit));
            }
        }
        Ok(position)
    }

    fn notes(&self, cell: Cell) -> DigitSet {
        self.notes.get(cell.index()).copied().unwrap_or_default()
    }

    /// The hint for a position that has a mistake or is solved.
    fn without_step(&self, writer: &Writer) -> Option<Hint> {
        let empty = self.puzzle.rules().cells().filter(|&cell| self.right.get(cell).is_none());
        let lost: Vec<_> =
            empty.filter_map(|cell| missing_note(self.puzzle, cell, self.notes(cell))).collect();
        if !self.wrong.is_empty() {
            Some(self.mistake(writer, HintKind::WrongEntry, self.wrong.clone()))
        } else if !lost.is_empty() {
            Some(self.mistake(writer, HintKind::MissingNote, lost))
        } else {
            self.right.is_full().then(|| Hint {
                kind: HintKind::Solved,
                look: say!(writer, "solved"),
                technique: say!(writer, "solved"),
                reasoning: say!(writer, "solved"),
                houses: Vec::new(),
                mistakes: Vec::new(),
                steps: Vec::new(),
            })
        }
    }

    fn mistake(&self, writer: &Writer, kind: HintKind, mistakes: Vec<Candidate>) -> Hint {
        let mut houses: Vec<_> = mistakes.iter().map(|it| box_of(writer.board, it.cell)).collect();
        houses.sort();
        houses.dedup();
        let reason = |&Candidate { cell, digit }| {
            let peers = self.puzzle.rules().peers(cell);
            let clash = peers.iter().find(|&&peer| self.right.get(peer) == Some(digit));
            let key = match (kind, clash) {
                (HintKind::MissingNote, _) => "missing-note.reasoning",
                (_, Some(_)) => "wrong-entry.clash",
                (_, None) => "wrong-entry.hidden",
            };
            let other = clash.map(|&peer| writer.cell(peer)).unwrap_or_default();
            say!(writer, key, "cell" = writer.cell(cell), "digit" = digit, "other" = other)
        };
        Hint {
            kind,
            look: say!(writer, &format!("{kind}.look"), "houses" = writer.houses(&houses, And)),
            technique: say!(writer, &format!("{kind}.technique")),
            reasoning: writer.sentences(&mistakes.iter().map(reason).collect::<Vec<_>>()),
            houses,
            mistakes,
            steps: Vec::new(),
        }
    }

    /// The steps up to the first whose result the player can write down.
    fn steps(&self, start: &Board, meter: &mut Meter) -> Result<Vec<Step>, HintError> {
        let ladder = Ladder::new(start.geometry());
        let mut board = start.clone();
        let mut steps = Vec::new();
        loop {
            let step = match ladder.next_step(&board, meter) {
                Ok(step) => step,
                Err(stall) if stall.stopped == Some(Stopped::Cancelled) => {
                    return Err(HintError::Cancelled);
                }
                Err(stall) => return Ok(vec![reveal(self.puzzle, start, stall.reached)]),
            };
            board.apply(&step);
            let is_last = self.shows(&step);
            steps.push(step);
            if is_last {
                return Ok(premises::needed(self.puzzle.rules(), start, steps, |it| {
                    self.shows(it)
                }));
            }
        }
    }

    /// Whether `step` changes the player's entries or notes.
    fn shows(&self, step: &Step) -> bool {
        !step.placements.is_empty()
            || step.eliminations.iter().any(|gone| self.notes(gone.cell).contains(gone.digit))
    }
}

/// The solution's candidate for `cell`, if the player keeps `notes` there and they lack it.
pub(crate) fn missing_note(puzzle: &Puzzle, cell: Cell, notes: DigitSet) -> Option<Candidate> {
    let digit = puzzle.solution().get(cell)?;
    (!notes.is_empty() && !notes.contains(digit)).then_some(Candidate::new(cell, digit))
}

fn box_of(board: &Board, cell: Cell) -> House {
    board.house(usize::from(board.geometry().seats(cell)[0].house))
}

fn from_steps(mut board: Board, steps: Vec<Step>, language: Language) -> Hint {
    let first = &steps[0];
    let kind = if first.technique == Technique::Reveal { HintKind::Reveal } else { HintKind::Step };
    let writer = Writer { language, board: &board };
    let (look, houses) = look(&writer, first);
    let technique = writer.labelled(first, language.technique_summary(first.technique));

    let steps: Vec<_> =
        steps.into_iter().map(|step| word_and_apply(&mut board, step, language)).collect();
    let writer = Writer { language, board: &board };
    let reasoning = match &steps[..] {
        [only] => only.text.clone(),
        _ => steps.iter().fold(say!(writer, "hint.several"), |text, worded| {
            text + "\n" + &writer.labelled(&worded.step, &worded.text)
        }),
    };
    Hint { kind, look, technique, reasoning, houses, mistakes: Vec::new(), steps }
}

/// The first stage, and the houses that it names. It never gives away the digit of a single.
fn look(writer: &Writer, step: &Step) -> (String, Vec<House>) {
    let is_single = singles::TECHNIQUES.contains(&step.technique);
    let digit = step.digits.single().filter(|_| !is_single && step.technique != Technique::Bug);
    let cell = (step.cells.first().copied())
        .or(step.chains.first().map(|chain| chain.start.cell))
        .or(step.placements.iter().chain(&step.eliminations).next().map(|target| target.cell));
    let in_box: Vec<_> = cell.map(|cell| box_of(writer.board, cell)).into_iter().collect();
    let (key, houses) = match (digit, step.houses.len()) {
        (Some(_), 1..=4) => ("look.digit-in", step.houses.clone()),
        (Some(_), _) => ("look.digit", Vec::new()),
        (None, 1..) => ("look.houses", step.houses.clone()),
        (None, 0) if step.placements.is_empty() => ("look.candidates", in_box),
        (None, 0) => ("look.houses", in_box),
    };
    let mut places = writer.language.house_names(&houses, writer.board.geometry());
    if step.cages.len() + step.marks.len() > 0 && step.houses.is_empty() {
        places = step.cages.iter().map(|&cage| writer.cage(cage)).collect();
        places.extend(step.marks.iter().map(|&mark| writer.mark(mark)));
        return (say!(writer, "look.houses", "houses" = writer.list(places, And)), Vec::new());
    }
    let digit = writer.digits(step.digits, And);
    (say!(writer, key, "houses" = writer.list(places, And), "digit" = digit), houses)
}
