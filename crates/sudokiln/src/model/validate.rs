//! The one gate through which unchecked rules become [`Rules`].

use std::collections::BTreeMap;

use super::{BoxShape, Cage, Cell, Form, Mark, Rules, RulesError, Shape, Statement, sum_bounds};
use crate::rule::overlap;
use crate::{MarkKind, Variant};

/// More marks than any puzzle has: a 16x16 grid has 480 edges between its cells.
pub(super) const MOST_MARKS: usize = 2000;
/// The most cells that all marks may list together. It keeps constraint ids within 16 bits.
const MOST_MARKED_CELLS: usize = 15_000;

/// Rules that have not been checked yet. The size follows from the box or the regions, or is 9.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RulesBuilder {
    size: Option<usize>,
    box_shape: Option<BoxShape>,
    variants: Vec<Variant>,
    regions: Option<Vec<u32>>,
    grids: Vec<[usize; 2]>,
    cages: Vec<Cage>,
    marks: Vec<Mark>,
    all_given: Vec<MarkKind>,
}

impl RulesBuilder {
    /// Sets the number of rows.
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the shape of the boxes. Jigsaw regions replace them.
    pub fn box_shape(self, shape: BoxShape) -> Self {
        Self { box_shape: Some(shape), ..self }
    }

    /// Adds a variant.
    pub fn variant(self, variant: Variant) -> Self {
        self.variants([variant])
    }

    /// Adds variants.
    pub fn variants(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.variants.extend(variants);
        self
    }

    /// Makes it a jigsaw, with a label for each cell's region. Any numbers will do as labels.
    pub fn regions(self, labels: impl IntoIterator<Item = impl Into<u32>>) -> Self {
        let regions = Some(labels.into_iter().map(Into::into).collect());
        Self { regions, ..self }.variant(Variant::Jigsaw)
    }

    /// Lays out overlapping grids, given the row and column of each one's top left cell. A variant
    /// such as [`Variant::Samurai`] needs none.
    pub fn grids(self, origins: impl IntoIterator<Item = [usize; 2]>) -> Self {
        Self { grids: origins.into_iter().collect(), ..self }
    }

    /// Makes it a killer and adds cages, which need not cover the grid.
    pub fn cages(mut self, cages: impl IntoIterator<Item = Cage>) -> Self {
        self.cages.extend(cages);
        self.variant(Variant::Killer)
    }

    /// Adds marks, and the variants that they belong to. A cage among them that overlaps no other
    /// becomes one of the [cages](Rules::cages).
    pub fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// States that marks of these kinds stand wherever their relation holds, and adds their
    /// variants.
    pub fn all_given(mut self, kinds: impl IntoIterator<Item = MarkKind>) -> Self {
        self.all_given.extend(kinds);
        self
    }

    /// Checks the rules.
    pub fn build(mut self) -> Result<Rules, RulesError> {
        if self.marks.len() > MOST_MARKS {
            return Err(RulesError::TooManyMarks { found: self.marks.len() });
        }
        if let Some(&kind) = self.all_given.iter().find(|kind| !kind.can_be_all_given()) {
            return Err(RulesError::AllGiven { kind });
        }
        self.all_given.extend(self.variants.iter().filter_map(|variant| variant.rule().borrows()));
        self.all_given.sort_unstable();
        self.all_given.dedup();
        let implied: Vec<_> = self.kinds().map(|kind| kind.variant_among(&self.variants)).collect();
        self.variants.extend(implied);
        self.variants.sort_unstable();
        self.variants.dedup();
        let size = self.checked_size()?;
        let overlapping = self.arrange_grids(size)?;
        self.variants.iter().try_for_each(|&variant| self.check_is_stated(variant))?;
        let mut statement = overlapping.map_or_else(|| self.one_grid(size), Ok)?;
        (statement.variants, statement.all_given) = (self.variants, self.all_given);
        statement.cages = check_cages(self.cages, &statement.shape)?;
        statement.marks = check_marks(self.marks, &statement)?;
        adopt_cages(&mut statement);
        Ok(Rules::from_statement(statement))
    }

    /// For overlapping grids, their statement; for one grid, `None`. It also makes `variants` name
    /// the one layout that the grids have.
    fn arrange_grids(&mut self, size: usize) -> Result<Option<Statement>, RulesError> {
        if self.grids.len() < 2 && !self.variants.iter().any(|variant| variant.overlaps()) {
            return Ok(None);
        }
        let refusal = |reason| RulesError::Grids { reason };
        overlap::check_combination(&self.variants, size).map_err(refusal)?;
        let box_shape = self.box_shape.map_or_else(|| BoxShape::for_size(size), Ok)?;
        let (layout, origins) =
            overlap::arrange(&self.variants, &self.grids, box_shape).map_err(refusal)?;
        self.variants.retain(|variant| !variant.overlaps());
        self.variants.push(layout);
        self.variants.sort_unstable();
        Ok(Some(Statement::overlapping(box_shape, origins)))
    }

    fn one_grid(&self, size: usize) -> Result<Statement, RulesError> {
        Ok(match (&self.regions, self.box_shape) {
            (Some(labels), _) => {
                Statement::plain(Shape::square(size), None, number_regions(labels, size)?)
            }
            (None, _) if self.variants.contains(&Variant::Jigsaw) => {
                return Err(RulesError::MissingRegions);
            }
            (None, Some(shape)) => Statement::boxed(shape),
            (None, None) => Statement::boxed(BoxShape::for_size(size)?),
        })
    }

    fn kinds(&self) -> impl Iterator<Item = MarkKind> {
        self.marks.iter().map(|mark| mark.kind).chain(self.all_given.iter().copied())
    }

    fn checked_size(&self) -> Result<usize, RulesError> {
        let size = (self.size)
            .or(self.box_shape.map(BoxShape::size))
            .or(self.regions.as_ref().map(|labels| labels.len().isqrt()))
            .unwrap_or(9);
        if !(Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&size) {
            return Err(RulesError::Size { size });
        }
        if let Some(shape) = self.box_shape.filter(|shape| shape.size() != size) {
            return Err(RulesError::BoxMismatch { shape, size });
        }
        self.variants.iter().try_for_each(|&variant| variant.rule().check_size(variant, size))?;
        Ok(size)
    }

    /// Refuses a variant that needs marks or cages but has none: it was named by mistake, or its
    /// marks were lost in a conversion.
    fn check_is_stated(&self, variant: Variant) -> Result<(), RulesError> {
        let has_marks = self.kinds().any(|kind| variant.mark_kinds().contains(&kind));
        match variant {
            _ if has_marks || !variant.has_marks() => Ok(()),
            Variant::Killer if self.cages.is_empty() => Err(RulesError::MissingCages),
            Variant::Killer => Ok(()),
            _ => Err(RulesError::MissingMarks { variant }),
        }
    }
}

/// Checks the marks and sorts them, so that equal rules compare equal.
fn check_marks(mut marks: Vec<Mark>, rules: &Statement) -> Result<Vec<Mark>, RulesError> {
    // Cages count towards both limits, since rules are often rebuilt with their cages as marks.
    let mut cell_total: usize = rules.cages.iter().map(|cage| cage.cells.len()).sum();
    let mut written = BTreeMap::new();
    for (at, mark) in marks.iter_mut().enumerate() {
        let kind = mark.kind;
        let refusal = |reason| RulesError::Mark { mark: at, kind, reason };
        mark.check(rules).map_err(refusal)?;
        cell_total += mark.all_cells().count();
        if cell_total > MOST_MARKED_CELLS {
            return Err(refusal(format!("takes the marks past {MOST_MARKED_CELLS} cells in all")));
        }
        for &cell in mark.cells.iter().filter(|_| mark.spec().form == Form::Cell) {
            if written.insert((kind, cell), mark.digits.clone()).is_some_and(|it| it != mark.digits)
            {
                let cell = rules.shape.label(cell);
                return Err(refusal(format!("gives {cell} other digits than an earlier one")));
            }
        }
    }
    for at in 0..marks.len() {
        if marks[at].spec().form == Form::Cell {
            let others = marks[at].cells.split_off(1);
            let copies: Vec<_> = others
                .into_iter()
                .map(|cell| Mark { cells: vec![cell], ..marks[at].clone() })
                .collect();
            marks.extend(copies);
        }
    }
    marks.sort_unstable();
    marks.dedup();
    match marks.len() + rules.cages.len() {
        found if found > MOST_MARKS => Err(RulesError::TooManyMarks { found }),
        _ => Ok(marks),
    }
}

/// Turns each cage mark that overlaps no cage so far into a cage, and sorts the cages.
fn adopt_cages(Statement { cages, marks, .. }: &mut Statement) {
    marks.retain(|mark| {
        let overlaps = |cage: &Cage| cage.cells.iter().any(|cell| mark.cells.contains(cell));
        let sum = mark.value.filter(|_| mark.kind == MarkKind::Cage && !cages.iter().any(overlaps));
        cages.extend(sum.map(|sum| Cage { sum, cells: mark.cells.clone() }));
        sum.is_none()
    });
    cages.sort_unstable_by_key(|cage| cage.cells[0]);
}

/// Renumbers regions in order of first appearance, so that equal rules compare equal.
fn number_regions(labels: &[u32], size: usize) -> Result<Vec<u8>, RulesError> {
    if labels.len() != size * size {
        return Err(RulesError::RegionMapLength { found: labels.len(), expected: size * size });
    }
    let mut seen = Vec::with_capacity(size);
    let mut regions = Vec::with_capacity(labels.len());
    for (index, label) in labels.iter().enumerate() {
        let known = seen.iter().position(|other| other == label);
        regions.push(known.unwrap_or(seen.len()) as u8);
        if known.is_none() {
            let found = labels.iter().filter(|&other| other == label).count();
            if found != size {
                return Err(RulesError::RegionSize { cell: Cell::new(index), found, size });
            }
            seen.push(*label);
        }
    }
    Ok(regions)
}

/// Checks the cages and sorts the cells of each.
fn check_cages(mut cages: Vec<Cage>, shape: &Shape) -> Result<Vec<Cage>, RulesError> {
    let (size, mut owners) = (shape.size(), vec![None; shape.cell_count()]);
    for (cage, Cage { sum, cells }) in cages.iter_mut().enumerate() {
        for &cell in cells.iter() {
            let fault = match owners.get_mut(cell.index()).map(|owner| owner.replace(cage)) {
                Some(None) => continue,
                None => RulesError::CageOutside { cage, cell, size },
                Some(Some(first)) if first == cage => {
                    RulesError::CageRepeatsCell { cage, cell, size }
                }
                Some(Some(first)) => RulesError::CagesOverlap { first, second: cage, cell, size },
            };
            return Err(placed_in(shape, fault));
        }
        let count = cells.len();
        if count == 0 {
            return Err(RulesError::EmptyCage { cage });
        }
        if count > size {
            return Err(RulesError::CageTooLarge { cage, cells: count, size });
        }
        let (least, most) = sum_bounds(count, size);
        if !(least..=most).contains(sum) {
            return Err(RulesError::CageSum { cage, sum: *sum, cells: count, least, most });
        }
        cells.sort_unstable();
    }
    Ok(cages)
}

/// Rewords the error if `shape` has overlapping grids, since the usual messages assume one square.
fn placed_in(shape: &Shape, fault: RulesError) -> RulesError {
    let reason = match fault {
        _ if !shape.overlaps() => return fault,
        RulesError::CageOutside { cage, cell, .. } => {
            let (cage, cell, last) = (cage + 1, cell.index(), shape.cell_count() - 1);
            format!(
                "cage {cage} names cell {cell}, but cells run from 0 to {last}, without the gaps"
            )
        }
        RulesError::CageRepeatsCell { cage, cell, .. } => {
            format!("cage {} lists {} twice", cage + 1, shape.label(cell))
        }
        RulesError::CagesOverlap { first, second, cell, .. } => {
            format!("cages {} and {} overlap at {}", first + 1, second + 1, shape.label(cell))
        }
        _ => return fault,
    };
    RulesError::Grids { reason }
}
