//! What a format's reader has found, and the one validation step that turns it into an [`Entry`].

use super::error::{excerpt_of, fault};
use super::overlap::Stated;
use super::rules::text::{parse_cell, parse_place};
use super::rules::{StatedRules, names, prose};
use super::{Entry, ReadError, ReadOptions, Record, symbols};
use crate::model::Shape;
use crate::solve::NotUnique;
use crate::{BoxShape, Cell, Digit, DigitSet, Grid, Limit, Mark, MarkKind, Puzzle, Rules};

/// A puzzle as it was read. Cells are values in reading order, with 0 for a blank.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unchecked {
    pub(crate) givens: Vec<u8>,
    /// Empty if there are none.
    pub(crate) entries: Vec<u8>,
    /// Empty if none is stated.
    pub(crate) solution: Vec<u8>,
    pub(crate) rules: StatedRules,
    /// Titles and comments, which are no rules unless they name one.
    pub(crate) remarks: Vec<String>,
    /// The rules in words come from another program's field for rules, where they may be the only
    /// statement of a rule.
    pub(crate) has_foreign_prose: bool,
    /// The input gave each cell's candidates, and did not say whether they are notes or clues.
    pub(crate) is_candidate_grid: bool,
    /// All other fields. Its puzzle, solution, entries and rules are ignored in favour of the
    /// fields above.
    pub(crate) record: Record,
}

impl Record {
    /// Checks the rules and the givens.
    pub fn grid(&self) -> Result<Grid, ReadError> {
        Unchecked::from_record(self.clone())?.finish(&ReadOptions::default()).map(|it| it.grid)
    }
}

impl Unchecked {
    pub(crate) fn new(givens: Vec<u8>) -> Self {
        Self { givens, ..Self::default() }
    }

    /// Reads a record's lines, which are in the standard symbols.
    pub(crate) fn from_record(mut record: Record) -> Result<Self, ReadError> {
        check_version(record.format.map(u64::from))?;
        let read = |line: Option<&str>| symbols::standard_line(line.unwrap_or_default());
        Ok(Self {
            givens: read(Some(&record.puzzle))?,
            entries: read(record.entries.as_deref())?,
            solution: read(record.solution.as_deref())?,
            rules: StatedRules::take_from(&mut record),
            record,
            ..Self::default()
        })
    }

    pub(crate) fn size(&self) -> usize {
        self.overlapping_boxes().map_or(self.givens.len().isqrt(), BoxShape::size)
    }

    /// The boxes of overlapping grids, once their cells have been read.
    fn overlapping_boxes(&self) -> Option<BoxShape> {
        self.rules.box_shape.filter(|_| !self.rules.grids.is_empty())
    }

    /// The overlapping grids that its cells were read as, if any.
    pub(crate) fn stated_layout(&self) -> Stated {
        Stated {
            grids: self.rules.grids.clone(),
            boxes: self.overlapping_boxes(),
            ..Stated::default()
        }
    }

    /// Where the cells of overlapping grids lie, once they have been read.
    pub(crate) fn overlapping_shape(&self) -> Option<Shape> {
        let origins = self.rules.grids.iter().map(|&origin| origin.into());
        self.overlapping_boxes().map(|boxes| Shape::new(boxes.size(), origins.collect()))
    }

    /// A function that finds the cell for a label such as `r1c1`.
    pub(crate) fn cell_finder(&self) -> impl Fn(&str) -> Option<Cell> + use<> {
        let (size, shape) = (self.size(), self.overlapping_shape());
        move |label| match &shape {
            Some(shape) => shape.cell(parse_place(label)?),
            None => parse_cell(label, size),
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.givens.contains(&0)
    }

    /// Whether `values` hold all of its givens.
    pub(crate) fn is_start_of(&self, values: &[u8]) -> bool {
        let mut cells = self.givens.iter().zip(values);
        self.givens.len() == values.len()
            && cells.all(|(&given, &value)| given == 0 || given == value)
    }

    /// Adds a setter's words to any that are there.
    pub(crate) fn add_prose(&mut self, text: &str) {
        match &mut self.record.rules_text {
            _ if text.trim().is_empty() => {}
            Some(known) if known.contains(text) => {}
            Some(known) => *known = format!("{known}\n{text}"),
            none => *none = Some(text.to_owned()),
        }
    }

    /// Adds the words that another program's field for rules holds.
    pub(crate) fn add_foreign_prose(&mut self, text: &str) {
        self.has_foreign_prose = true;
        self.add_prose(text);
    }

    /// Removes a candidate. If there are no pencil marks yet, each blank cell first gets every
    /// digit that its peers allow.
    pub(crate) fn strike(&mut self, cell: usize, digit: Digit) -> Result<(), ReadError> {
        if self.record.marks.is_empty() {
            let entry = |at: usize| self.entries.get(at).copied().unwrap_or(0);
            let placed: Vec<u8> =
                self.givens.iter().enumerate().map(|(at, &given)| given.max(entry(at))).collect();
            let placed = Grid::new(Rules::classic(self.size())?, &placed)?;
            self.record.marks = placed.rules().cells().map(|it| possible(&placed, it)).collect();
        }
        self.record.marks[cell].remove(digit);
        Ok(())
    }

    /// Checks everything. The options fill in what the input has not stated.
    pub(crate) fn finish(mut self, options: &ReadOptions) -> Result<Entry, ReadError> {
        if options.is_template {
            self.record.constraints = self.rules.fill_in_blanks(self.size())?;
        }
        let rules = std::mem::take(&mut self.rules).build(self.givens.len(), options)?;
        let mut grid = Grid::new(rules.clone(), &self.givens)?;
        check_marks(&mut self.record.marks, &rules)?;
        if self.is_candidate_grid && needs_its_marks(&grid, &self.record.marks) {
            grid = with_marks_as_clues(&grid, &std::mem::take(&mut self.record.marks))?;
        }
        self.judge_prose(grid.rules())?;
        let line = |name: &str, values: &[u8]| {
            if values.iter().all(|&value| value == 0) {
                return Ok(None);
            }
            let grid = Grid::new(rules.clone(), values);
            grid.map(|grid| Some(grid.to_string())).map_err(|e| fault!(Malformed, "{name}: {e}"))
        };
        for (entry, _) in self.entries.iter_mut().zip(&self.givens).filter(|pair| *pair.1 != 0) {
            *entry = 0;
        }
        let extras = Record {
            format: None,
            puzzle: String::new(),
            clues: None,
            solution: line("the solution", &self.solution)?,
            entries: line("the entries", &self.entries)?,
            ..self.record
        };
        let extras = (extras != Record::default()).then(|| Box::new(extras));
        Ok(Entry { grid, line: 1, extras })
    }

    /// Completes `rules_text`, and sets `rules_warning` if it says more than the grid's rules do.
    fn judge_prose(&mut self, rules: &Rules) -> Result<(), ReadError> {
        // Refuse prose that names a missing rule, unless the puzzle has marks: a word such as
        // "arrow" may then describe a mark of another kind.
        let has_marks = !rules.marks().is_empty() || !rules.all_given().is_empty();
        if let Some(text) =
            self.record.rules_text.as_ref().filter(|_| self.has_foreign_prose && !has_marks)
        {
            names::check_prose(text, rules.variants())?;
        }
        // Drop the text if it is exactly what our writers generate from the rules.
        self.record.rules_text.take_if(|text| Some(&*text) == prose::describe(rules).as_ref());
        for remark in std::mem::take(&mut self.remarks) {
            if prose::names_other_rule(&remark, rules) {
                self.add_prose(&remark);
            }
        }
        let text = self.record.rules_text.as_deref();
        self.record.rules_warning = text.filter(|it| !prose::is_ordinary(it, rules)).map(|text| {
            let mut sentences = text.split_inclusive(['.', '\n']);
            let first = sentences.find(|it| !prose::is_ordinary(it, rules)).unwrap_or(text);
            format!(
                "rules in words were not applied, so the result may be wrong: {}",
                excerpt_of(first, 120)
            )
        });
        Ok(())
    }
}

/// The digits that its peers leave a blank cell.
pub(crate) fn possible(grid: &Grid, cell: Cell) -> DigitSet {
    let taken = grid.rules().peers(cell).iter().filter_map(|&peer| grid.get(peer)).collect();
    if grid.get(cell).is_some() { DigitSet::EMPTY } else { grid.rules().digits() - taken }
}

/// Whether the pencil marks must be clues: they rule out more than the givens do, and the givens
/// alone have several solutions.
fn needs_its_marks(grid: &Grid, marks: &[DigitSet]) -> bool {
    let is_narrower = |(cell, &set): (Cell, &DigitSet)| {
        !set.is_empty() && !(possible(grid, cell) - set).is_empty()
    };
    grid.rules().cells().zip(marks).any(is_narrower)
        && matches!(Puzzle::new(grid.clone(), Limit::default()), Err(NotUnique::Multiple(_)))
}

/// The Sukaku whose cells hold one of their `candidates`.
fn with_marks_as_clues(grid: &Grid, candidates: &[DigitSet]) -> Result<Grid, ReadError> {
    let rules = grid.rules();
    let cells =
        rules.cells().zip(candidates).filter(|(_, set)| !set.is_empty() && **set != rules.digits());
    let clues = cells.map(|(cell, set)| Mark {
        digits: set.iter().collect(),
        ..Mark::new(MarkKind::Pencilmark, [cell])
    });
    Ok(Grid::new(
        rules.builder_with_marks(rules.all_marks().chain(clues), &[]).build()?,
        grid.values(),
    )?)
}

/// Refuses a record from a later release, whose fields may mean something else.
pub(crate) fn check_version(version: Option<u64>) -> Result<(), ReadError> {
    match version {
        Some(version) if version > u64::from(Record::FORMAT) => Err(fault!(
            Unsupported,
            "this record has format {version}, but this release reads up to format {}; \
             upgrade Sudokiln",
            Record::FORMAT
        )),
        _ => Ok(()),
    }
}

fn check_marks(marks: &mut Vec<DigitSet>, rules: &Rules) -> Result<(), ReadError> {
    if marks.iter().all(DigitSet::is_empty) {
        marks.clear();
    } else if marks.len() != rules.cell_count() {
        let (found, cells) = (marks.len(), rules.cell_count());
        return Err(fault!(Malformed, "there are pencil marks for {found} cells, not {cells}"));
    }
    for (cell, &set) in rules.cells().zip(marks.iter()) {
        if let Some(digit) = (set - rules.digits()).iter().next().map(Digit::get) {
            let (size, cell) = (rules.size(), rules.label(cell));
            return Err(fault!(Malformed, "{cell} is marked {digit}, but digits end at {size}"));
        }
    }
    Ok(())
}
