//! The rules that an input states: collected as they are met, then validated together.

pub(crate) mod maps;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod prose;
pub(crate) mod text;

use std::collections::BTreeMap;

use self::names::refuse;
use super::{ReadError, ReadOptions, Record, symbols};
use crate::{
    BoxShape, Cage, Cell, HouseKind, Mark, MarkKind, Rules, RulesBuilder, RulesError, Variant,
};

/// Everything that a reader has found out about the rules, before any of it is checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StatedRules {
    pub(crate) size: Option<usize>,
    pub(crate) box_shape: Option<BoxShape>,
    pub(crate) variants: Vec<Variant>,
    pub(crate) grids: Vec<[usize; 2]>,
    pub(crate) regions: Vec<u32>,
    pub(crate) cages: Vec<Cage>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) all_given: Vec<MarkKind>,
    /// Sorted cells that hold no digit twice. They may turn out to be diagonals or windows, or to
    /// follow from the other rules. The rest are extra regions.
    pub(crate) groups: Vec<Vec<Cell>>,
    /// Marks that were drawn without a value. They are ignored, except in a template.
    pub(crate) blanks: Vec<Mark>,
    /// The shaded cells, by colour. Shading is accepted only if it shows windoku's windows or
    /// highlights parts of the stated rules. Any other may be an unknown rule.
    pub(crate) shading: BTreeMap<String, Vec<Cell>>,
}

impl StatedRules {
    /// Moves the fields that state rules out of a record.
    pub(crate) fn take_from(record: &mut Record) -> Self {
        use std::mem::take;
        Self {
            size: record.size.take(),
            box_shape: record.box_shape.take(),
            variants: take(&mut record.variants),
            grids: take(&mut record.grids),
            regions: take(&mut record.regions),
            cages: take(&mut record.cages),
            marks: take(&mut record.constraints),
            all_given: take(&mut record.all_given),
            ..Self::default()
        }
    }

    /// Whether it states nothing beyond the size and the boxes.
    pub(crate) fn is_classic(&self) -> bool {
        let blanks = self.blanks.clone();
        *self == Self { size: self.size, box_shape: self.box_shape, blanks, ..Self::default() }
    }

    pub(crate) fn add_variant(&mut self, variant: Variant) {
        if !self.variants.contains(&variant) {
            self.variants.push(variant);
        }
    }

    /// Adds the falling diagonal and the rising one as groups, each if its flag is set.
    pub(crate) fn add_diagonals(&mut self, diagonals: [bool; 2], size: usize) {
        let stated = maps::diagonals(size).into_iter().zip(diagonals).filter(|pair| pair.1);
        stated.for_each(|(cells, _)| self.add_group(cells));
    }

    pub(crate) fn add_group(&mut self, mut cells: Vec<Cell>) {
        cells.sort();
        self.groups.push(cells);
    }

    /// Takes a cage that shows no sum.
    pub(crate) fn add_bare_cage(&mut self, mut cells: Vec<Cell>) {
        cells.sort();
        self.blanks.push(Mark::new(MarkKind::Cage, cells.clone()));
        self.add_group(cells);
    }

    /// Adds cages from a format in which they may overlap or stand for houses. A cage of all digits
    /// that overlaps another becomes a group, since its sum says nothing. Any other cage that
    /// overlaps an earlier one becomes a mark.
    pub(crate) fn add_cages(&mut self, cages: &[Cage], size: usize) {
        for (at, cage) in cages.iter().enumerate() {
            let mut others = cages.iter().enumerate().filter(|pair| pair.0 != at);
            let overlaps = |other: &Cage| other.cells.iter().any(|c| cage.cells.contains(c));
            if maps::has_every_digit(cage, size) && others.any(|(_, other)| overlaps(other)) {
                self.add_group(cage.cells.clone());
            } else if self.cages.iter().any(overlaps) {
                self.marks.push(Mark::new(MarkKind::Cage, cage.cells.clone()).with_value(cage.sum));
            } else {
                self.cages.push(cage.clone());
            }
        }
    }

    pub(crate) fn shade(&mut self, colour: &str, cell: Cell) {
        let colour = colour.trim_start_matches('#').to_ascii_lowercase();
        if !matches!(colour.as_str(), "" | "fff" | "ffffff" | "ffffffff" | "white") {
            self.shading.entry(colour).or_default().push(cell);
        }
    }

    /// Takes a map of regions, which is a jigsaw's unless it shows plain boxes.
    pub(crate) fn set_regions(&mut self, labels: Vec<u32>) {
        match maps::boxes_shown(&labels) {
            Some(shape) => self.box_shape = Some(shape),
            None => self.regions = labels,
        }
    }

    /// Validates the rules for a grid with `cells` cells. The options fill in what is not stated.
    pub(crate) fn build(mut self, cells: usize, options: &ReadOptions) -> Result<Rules, ReadError> {
        let stated = self.size.or(self.box_shape.map(BoxShape::size));
        let overlaps = |variants: &[Variant]| variants.iter().any(|variant| variant.overlaps());
        if self.grids.is_empty() && (self.variants.is_empty() || overlaps(&self.variants)) {
            self.grids.clone_from(&options.grids);
        }
        let variants = if self.variants.is_empty() { &options.variants } else { &self.variants };
        let size = match stated.or(options.rows()) {
            size if self.grids.len() > 1 || overlaps(variants) => size.unwrap_or(9),
            size => symbols::size_of(cells, size)?,
        };
        self.name_groups(size);
        if self.variants.is_empty() {
            self.variants.clone_from(&options.variants);
        }
        let shape = self.box_shape.or(options.box_shape.filter(|shape| shape.size() == size));
        if self.is_classic() {
            let shape = shape.map_or_else(|| BoxShape::for_size(size), Ok)?;
            if shape.size() == size {
                return Ok(Rules::with_boxes(shape));
            }
        }
        let mut builder = Rules::builder().size(size).variants(self.variants).grids(self.grids);
        if let Some(shape) = shape {
            builder = builder.box_shape(shape);
        }
        if !self.regions.is_empty() {
            builder = builder.regions(self.regions);
        }
        if !self.cages.is_empty() {
            builder = builder.cages(self.cages);
        }
        let builder = builder.marks(self.marks).all_given(self.all_given);
        let rules = match self.groups.is_empty() {
            true => builder.build()?,
            false => with_extra_regions(builder, self.groups)?,
        };
        match self.shading.values().all(|cells| is_decoration(&rules, cells)) {
            true => Ok(rules),
            false => Err(refuse("shaded cells")),
        }
    }

    /// Adds the variants whose houses are all among the groups, and windoku if the windows alone
    /// are shaded.
    fn name_groups(&mut self, size: usize) {
        if self.groups.is_empty() && self.shading.is_empty() {
            return;
        }
        let mut shaded: Vec<Cell> = self.shading.values().flatten().copied().collect();
        shaded.sort();
        for variant in [Variant::Diagonal, Variant::Windoku] {
            let houses = maps::houses_of(variant, size);
            let mut cells = houses.concat();
            cells.sort();
            let is_stated = |house: &Vec<Cell>| self.groups.contains(house);
            let is_shaded = variant == Variant::Windoku && cells == shaded;
            if !houses.is_empty() && (is_shaded || houses.iter().all(is_stated)) {
                self.add_variant(variant);
            }
        }
    }
}

/// Builds the rules, with an extra region for each group whose cells the other rules do not already
/// keep distinct.
fn with_extra_regions(builder: RulesBuilder, groups: Vec<Vec<Cell>>) -> Result<Rules, RulesError> {
    let as_mark = |cells: &Vec<Cell>| Mark::new(MarkKind::ExtraRegion, cells.clone());
    let all = builder.clone().marks(groups.iter().map(as_mark)).build()?;
    let others = without_extra_regions(&all)?;
    builder.marks(groups.iter().filter(|cells| !are_peers(&others, cells)).map(as_mark)).build()
}

/// The same rules, less their extra regions.
pub(crate) fn without_extra_regions(rules: &Rules) -> Result<Rules, RulesError> {
    let is_other = |mark: &Mark| mark.kind != MarkKind::ExtraRegion;
    rules.builder_with_marks(rules.all_marks().filter(is_other), &[]).build()
}

/// Whether the rules already keep these cells from repeating a digit.
pub(crate) fn are_peers(rules: &Rules, cells: &[Cell]) -> bool {
    let sees = |a: Cell, b: &Cell| a == *b || rules.peers(a).contains(b);
    cells.iter().all(|&a| cells.iter().all(|b| sees(a, b)))
}

/// Whether the `shaded` cells are a union of whole boxes, regions, extra houses, cages or marks, so
/// that the shading adds no rule.
fn is_decoration(rules: &Rules, shaded: &[Cell]) -> bool {
    let houses = rules.houses().iter();
    let houses = houses.filter(|house| !matches!(house.kind, HouseKind::Row | HouseKind::Column));
    let parts = houses.map(|&house| rules.house_cells(house));
    let parts = parts.chain(rules.cages().iter().map(|cage| &cage.cells[..]));
    let parts = parts.chain(rules.marks().iter().flat_map(|mark| [&mark.cells[..], &mark.copy]));
    let whole: Vec<&[Cell]> =
        parts.filter(|part| part.iter().all(|c| shaded.contains(c))).collect();
    shaded.iter().all(|cell| whole.iter().any(|part| part.contains(cell)))
}
