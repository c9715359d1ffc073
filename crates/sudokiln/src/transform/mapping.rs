//! One transform: where each cell goes, and what each digit becomes.
//!
//! The order in which it draws random numbers is fixed, because a seed must give the same transform in
//! every release.

use smallvec::SmallVec;

use crate::canon::allowed_turns;
use crate::model::{Shape, Turn};
use crate::rng::{Rng, StreamKey};
use crate::rule::Relabelling;
use crate::{BoxShape, Cage, Cell, Digit, DigitSet, Grid, House, HouseKind, Mark, Rules, Variant};

/// The new place of each row, column or digit, counted from 0.
type Order = SmallVec<[usize; Rules::MAX_SIZE]>;

pub(super) struct Mapping<'a> {
    pub(super) from: &'a Rules,
    pub(super) to: Rules,
    /// The cell to which each cell moves.
    targets: Vec<Cell>,
    /// What each digit becomes. The first item is for a blank, which stays 0.
    values: SmallVec<[u8; Rules::MAX_SIZE + 1]>,
    reverses: bool,
    transposes: bool,
}

impl<'a> Mapping<'a> {
    pub(super) fn draw(from: &'a Rules, seed: &str, index: u64) -> Self {
        let mut rng = StreamKey::ROOT.text("transform").text(seed).number(index).stream();
        let mut values: SmallVec<_> = (0..=from.size() as u8).collect();
        let relabelling = Relabelling::under(from.variants());
        let reverses = relabelling == Relabelling::Reversal && rng.below(2) == 1;
        if relabelling == Relabelling::Any {
            rng.shuffle(&mut values[1..]);
        } else if reverses {
            values[1..].reverse();
        }
        let (to, targets) = (from.clone(), Vec::new());
        let mut mapping = Self { from, to, targets, values, reverses, transposes: false };
        match from.box_shape().filter(|_| from.is_classic()) {
            Some(boxes) => mapping.shuffle_lines(boxes, &mut rng),
            None => mapping.turn(&mut rng),
        }
        mapping
    }

    fn shuffle_lines(&mut self, boxes: BoxShape, rng: &mut Rng) {
        let rows = shuffled_in_groups(boxes.width(), boxes.height(), rng);
        let columns = shuffled_in_groups(boxes.height(), boxes.width(), rng);
        self.transposes = boxes == boxes.transposed() && rng.below(2) == 1;
        let shape = self.from.shape();
        let target = |cell| {
            let (row, column) = shape.place(cell);
            let (row, column) = (rows[row], columns[column]);
            shape.cell(if self.transposes { (column, row) } else { (row, column) })
        };
        self.targets = shape.cells().filter_map(target).collect();
    }

    /// Rotates or mirrors the grid, but never so that oblong boxes change their shape.
    fn turn(&mut self, rng: &mut Rng) {
        let (rules, old) = (self.from, self.from.shape());
        let is_oblong = rules.box_shape().is_some_and(|boxes| boxes != boxes.transposed());
        let turns: Vec<Turn> =
            allowed_turns(rules).filter(|turn| !(is_oblong && turn.transposes())).collect();
        let turn = turns[rng.below(turns.len())];
        let new = Shape::new(old.size(), turn.origins(old.origins()));
        self.transposes = turn.transposes();
        self.targets = old.cells().filter_map(|it| new.cell(old.turned_place(it, turn))).collect();
        if !rules.overlaps() && !rules.variants().iter().any(|variant| variant.needs_record()) {
            return;
        }
        let marks = rules.marks().iter().filter_map(|mark| self.mark(mark));
        let origins = new.origins().iter().map(|&origin| origin.into());
        let mut builder = rules.builder_with_marks(marks, &[]).grids(origins);
        // Passed as marks, overlapping cages could trade places between the cages and the marks.
        for cage in rules.cages() {
            let cells = cage.cells.iter().map(|cell| self.targets[cell.index()]).collect();
            builder = builder.cages([Cage { sum: cage.sum, cells }]);
        }
        if rules.has(Variant::Jigsaw) {
            builder = builder.regions(self.moved(rules.regions().iter().copied()));
        }
        self.to = builder.build().expect("an image of valid rules is valid");
    }

    /// A list with an item for each cell, after each cell has moved.
    fn moved<T: Copy + Default>(&self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut moved = vec![T::default(); self.targets.len()];
        items.zip(&self.targets).for_each(|(item, target)| moved[target.index()] = item);
        moved
    }

    /// The image of a grid under the rules `from`.
    pub(super) fn grid(&self, grid: &Grid) -> Grid {
        let values = grid.values().iter().map(|&value| self.values[usize::from(value)]);
        Grid::trusted(self.to.clone(), &self.moved(values))
    }

    // The methods below take unchecked data from a record. They give `None` for a cell, digit, house
    // or mark that the rules lack.

    pub(super) fn cell(&self, cell: Cell) -> Option<Cell> {
        self.targets.get(cell.index()).copied()
    }

    pub(super) fn digit(&self, digit: Digit) -> Option<Digit> {
        Digit::new(*self.values.get(usize::from(digit.get()))?)
    }

    pub(super) fn digits(&self, digits: DigitSet) -> Option<DigitSet> {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    /// Moves pencil marks, which are a set for each cell.
    pub(super) fn notes(&self, notes: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let sets = notes.iter().map(|&set| self.digits(set)).collect::<Option<Vec<_>>>()?;
        (sets.len() == self.targets.len()).then(|| self.moved(sets.into_iter()))
    }

    pub(super) fn house(&self, house: House) -> Option<House> {
        let kind = match house.kind {
            HouseKind::Row if self.transposes => HouseKind::Column,
            HouseKind::Column if self.transposes => HouseKind::Row,
            kind => kind,
        };
        let old = self.from.house_cells(house).iter();
        let mut cells = old.map(|&cell| self.cell(cell)).collect::<Option<Vec<_>>>()?;
        cells.sort_unstable();
        let geometry = self.to.geometry();
        let mut houses = geometry.houses().iter().enumerate();
        let (_, &image) =
            houses.find(|&(id, it)| it.kind == kind && geometry.cells_of(id) == cells)?;
        Some(image)
    }

    /// The place among the cages of `to` that a cage of `from` moves to.
    pub(super) fn cage_number(&self, number: usize) -> Option<usize> {
        self.to.geometry().cage_of(self.cell(self.from.cages().get(number)?.cells[0])?)
    }

    /// The place among the marks of `to` that a mark of `from` moves to.
    pub(super) fn mark_number(&self, number: usize) -> Option<usize> {
        let image = self.mark(self.from.marks().get(number)?)?;
        self.to.marks().iter().position(|mark| *mark == image)
    }

    fn mark(&self, mark: &Mark) -> Option<Mark> {
        let mut image = mark.moved(|cell| self.cell(cell))?;
        if self.reverses {
            mark.kind.variant().rule().reverse(&mut image, self.from.size());
        }
        image.normalise();
        Some(image)
    }
}

/// An order of `groups` times `length` lines in which each group stays together.
fn shuffled_in_groups(groups: usize, length: usize, rng: &mut Rng) -> Order {
    let mut shuffled = |count| {
        let mut order: Order = (0..count).collect();
        rng.shuffle(&mut order);
        order
    };
    let places = shuffled(groups).into_iter();
    places
        .flat_map(|place| shuffled(length).into_iter().map(move |it| place * length + it))
        .collect()
}
