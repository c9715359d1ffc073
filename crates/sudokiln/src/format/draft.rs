//! What a format's reader has found, and the one gate through which that becomes an [`Entry`].

use std::mem::take;

use super::error::fault;
use super::{Entry, ReadError, ReadOptions, Record, symbols};
use crate::{BoxShape, Digit, DigitSet, Grid, Rules, Variant};

/// An unchecked puzzle. Cells are values in reading order, with 0 for a blank.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) givens: Vec<u8>,
    /// Empty if there are none.
    pub(super) entries: Vec<u8>,
    /// Empty if none is stated.
    pub(super) solution: Vec<u8>,
    /// The rules as far as they are stated, and all other fields. Its lines are ignored.
    pub(super) record: Record,
}

impl Draft {
    pub(super) fn new(givens: Vec<u8>) -> Self {
        Self { givens, ..Self::default() }
    }

    /// Reads a record's lines, which are in the standard symbols.
    pub(super) fn from_record(record: Record) -> Result<Self, ReadError> {
        check_version(record.format.map(u64::from))?;
        let read = |line: Option<&str>| symbols::standard_line(line.unwrap_or_default());
        Ok(Self {
            givens: read(Some(&record.puzzle))?,
            entries: read(record.entries.as_deref())?,
            solution: read(record.solution.as_deref())?,
            record,
        })
    }

    pub(super) fn size(&self) -> usize {
        self.givens.len().isqrt()
    }

    /// Whether `values` hold all of its givens.
    pub(super) fn is_start_of(&self, values: &[u8]) -> bool {
        self.givens.iter().zip(values).all(|(&given, &value)| given == 0 || given == value)
    }

    /// Takes a map of regions, which is a jigsaw's unless it shows plain boxes.
    pub(super) fn set_regions(&mut self, labels: Vec<u32>) {
        let size = self.size();
        let shapes = (2..size).filter_map(|height| BoxShape::new(height, size / height).ok());
        let mut shapes = shapes.filter(|shape| shape.size() == size && labels.len() == size * size);
        let is_drawn = |&shape: &BoxShape| {
            let rules = Rules::with_boxes(shape);
            let mut label_of = [None; Rules::MAX_SIZE];
            let mut cells = rules.regions().iter().zip(&labels);
            cells.all(|(&id, label)| *label_of[usize::from(id)].get_or_insert(label) == label)
                && (1..size).all(|id| !label_of[..id].contains(&label_of[id]))
        };
        match shapes.find(is_drawn) {
            Some(shape) => self.record.box_shape = Some(shape),
            None => self.record.regions = labels,
        }
    }

    /// Checks everything. The options fill in what the input has not stated.
    pub(super) fn finish(mut self, options: &ReadOptions) -> Result<Entry, ReadError> {
        let rules = self.take_rules(options)?;
        let grid = Grid::new(rules.clone(), &self.givens)?;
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
        let mut extras = Record {
            format: None,
            puzzle: String::new(),
            clues: None,
            solution: line("the solution", &self.solution)?,
            entries: line("the entries", &self.entries)?,
            ..self.record
        };
        check_marks(&mut extras.marks, &rules)?;
        let extras = (extras != Record::default()).then(|| Box::new(extras));
        Ok(Entry { grid, line: 1, extras })
    }

    fn take_rules(&mut self, options: &ReadOptions) -> Result<Rules, ReadError> {
        let (cells, record) = (self.givens.len(), &mut self.record);
        let (shape, regions) = (record.box_shape.take(), take(&mut record.regions));
        let (mut variants, cages) = (take(&mut record.variants), take(&mut record.cages));
        let stated = record.size.take().or(shape.map(BoxShape::size));
        let size = symbols::size_of(cells, stated.or(options.rows()))?;
        if variants.is_empty() {
            variants.clone_from(&options.variants);
        }
        let shape = shape.or(options.box_shape.filter(|shape| shape.size() == size));
        if variants.is_empty() && regions.is_empty() && cages.is_empty() {
            let shape = shape.map_or_else(|| BoxShape::for_size(size), Ok)?;
            if shape.size() == size {
                return Ok(Rules::with_boxes(shape));
            }
        }
        let mut builder = Rules::builder().size(size).variants(variants);
        if let Some(shape) = shape {
            builder = builder.box_shape(shape);
        }
        if !regions.is_empty() {
            builder = builder.regions(regions);
        }
        if !cages.is_empty() {
            builder = builder.cages(cages);
        }
        Ok(builder.build()?)
    }

    /// Adds a variant, unless it is there.
    pub(super) fn add_variant(&mut self, variant: Variant) {
        if !self.record.variants.contains(&variant) {
            self.record.variants.push(variant);
        }
    }
}

/// Refuses a record from a later release, whose fields may mean something else.
pub(super) fn check_version(version: Option<u64>) -> Result<(), ReadError> {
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
            let (size, cell) = (rules.size(), cell.label(rules.size()));
            return Err(fault!(Malformed, "{cell} is marked {digit}, but digits end at {size}"));
        }
    }
    Ok(())
}
