//! The position that techniques inspect: placed digits and remaining candidates.

use std::cell::Cell as Memo;
use std::ops::ControlFlow;

use super::marks::Fruitless;
use super::variant::BlockMemo;
use super::{Reason, Step};
use crate::model::{CellSet, Geometry, Source, bits};
use crate::{Candidate, Cell, Digit, DigitSet, Grid, House, Rules};

/// Whether `mask` has at most `count` bits set. Clearing the lowest bit `count` times takes two
/// instructions each, whereas baseline x86-64 has no instruction for `count_ones`.
#[inline]
pub(super) fn at_most(mask: u32, count: usize) -> bool {
    (0..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Whether `mask` has exactly `count` bits, which is at least one.
#[inline]
pub(super) fn exactly(mask: u32, count: usize) -> bool {
    at_most(mask, count) & !at_most(mask, count - 1)
}

/// A kind of search within one house or cage, for remembering where it found nothing. The number is
/// the size of the subset or, for combinations, the most empty cells that a cage may have.
#[derive(Clone, Copy)]
pub(super) enum Scan {
    Locks,
    Naked(usize),
    Hidden(usize),
    DirectHidden(usize),
    OneCombination,
    Combinations(usize),
    CagePointing,
}

impl Scan {
    #[inline]
    fn unless_fruitless<B>(
        self,
        fruitless: &Memo<u32>,
        look: impl FnOnce() -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if fruitless.get() & self.bit() == 0 {
            look()?;
            fruitless.set(fruitless.get() | self.bit());
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn bit(self) -> u32 {
        match self {
            Self::Locks | Self::OneCombination => 1,
            Self::CagePointing => 2,
            Self::Combinations(most_empty) => 2 << most_empty.min(25),
            Self::Naked(size) => 1 << size,
            Self::Hidden(size) => 1 << (8 + size),
            Self::DirectHidden(size) => 1 << (16 + size),
        }
    }
}

/// What is left to do in one house.
#[derive(Clone, Default)]
struct HouseState {
    /// By digit, the slots where it is a candidate. 32 entries spare a bounds check.
    places: [u32; 32],
    empty_slots: u32,
    /// The digits not yet placed.
    missing: u32,
    /// The digits with at most one place.
    scarce: u32,
    /// A bit for each [`Scan`] that has found nothing since the house last changed.
    fruitless: Memo<u32>,
}

impl HouseState {
    #[inline]
    fn strike(&mut self, digit: usize, slot: u8) {
        let places = &mut self.places[digit % 32];
        *places &= !(1 << slot);
        self.scarce |= u32::from(at_most(*places, 1)) << digit;
        *self.fruitless.get_mut() = 0;
    }
}

/// A position, indexed both by cell and by house and digit. Houses go by their geometry ids.
#[derive(Clone)]
pub(crate) struct Board<'g> {
    geometry: &'g Geometry,
    is_classic: bool,
    /// 0 for an empty cell.
    values: Vec<u8>,
    /// Empty for a filled cell.
    candidates: Vec<DigitSet>,
    houses: Vec<HouseState>,
    empty_count: usize,
    fruitless_marks: Fruitless,
    /// A 32-bit mask for each size of fish from 2 to 4, lowest first: the digits known to have no
    /// fish of that size.
    fruitless_fish: Memo<u128>,
    /// By cage, a bit for each [`Scan`] that has found nothing since its cells last changed.
    fruitless_cages: Vec<Memo<u32>>,
    pub(super) blocks: BlockMemo,
}

impl<'g> Board<'g> {
    /// The position of `grid`, which has no clash, with every candidate that no peer rules out.
    pub(crate) fn new(grid: &'g Grid) -> Self {
        Self::with_candidates(grid.rules(), grid.values().to_vec(), |board| {
            for (cell, _) in
                board.geometry.cells().zip(grid.values()).filter(|(_, value)| **value == 0)
            {
                let seats = board.geometry.seats(cell).iter();
                let missing = seats.map(|seat| board.houses[usize::from(seat.house)].missing);
                let taken =
                    board.mates(cell).fold(0, |set, mate| set | 1 << board.values[mate.index()]);
                let digits = missing.fold(!(taken >> 1), |set, missing| set & missing);
                bits(digits).for_each(|digit| board.pencil_in(cell, Digit::from_index(digit)));
            }
        })
    }

    /// The position of `values` with the candidates that `pencil` gives it.
    #[inline]
    pub(super) fn with_candidates(
        rules: &'g Rules,
        values: Vec<u8>,
        pencil: impl FnOnce(&mut Self),
    ) -> Self {
        let geometry = rules.geometry();
        let state = |id: usize| {
            let (mut placed, mut empty_slots) = (0, 0);
            for (slot, cell) in geometry.cells_of(id).iter().enumerate() {
                placed |= 1 << values[cell.index()];
                empty_slots |= u32::from(values[cell.index()] == 0) << slot;
            }
            HouseState {
                missing: geometry.digits().mask() & !(placed >> 1),
                empty_slots,
                ..HouseState::default()
            }
        };
        let mut board = Self {
            geometry,
            is_classic: rules.is_classic(),
            candidates: vec![DigitSet::EMPTY; geometry.cell_count()],
            houses: (0..geometry.houses().len()).map(state).collect(),
            empty_count: values.iter().filter(|&&value| value == 0).count(),
            fruitless_marks: Fruitless::new(geometry),
            fruitless_fish: Memo::new(0),
            fruitless_cages: vec![Memo::new(0); geometry.cages().len()],
            blocks: BlockMemo::default(),
            values,
        };
        pencil(&mut board);
        for house in &mut board.houses {
            for (digit, &places) in house.places[..geometry.size()].iter().enumerate() {
                house.scarce |= u32::from(at_most(places, 1)) << digit;
            }
        }
        board
    }

    /// Adds a candidate to an empty cell. It is only for use within [`Self::with_candidates`].
    #[inline]
    pub(super) fn pencil_in(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()].insert(digit);
        for seat in self.geometry.seats(cell) {
            self.houses[usize::from(seat.house)].places[digit.index() % 32] |= 1 << seat.slot;
        }
    }

    /// Runs `look`, a search of kind `scan` within `house`. It is skipped if it found nothing last
    /// time and the house has not changed since.
    #[inline]
    pub(super) fn scan<B>(
        &self,
        house: usize,
        scan: Scan,
        look: impl FnOnce() -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        scan.unless_fruitless(&self.houses[house].fruitless, look)
    }

    /// The same for a cage.
    #[inline]
    pub(super) fn scan_cage<B>(
        &self,
        cage: usize,
        scan: Scan,
        look: impl FnOnce() -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        scan.unless_fruitless(&self.fruitless_cages[cage], look)
    }

    /// The digits that may have a fish of `lines` lines, from 2 to 4.
    #[inline]
    pub(super) fn fishable(&self, lines: usize) -> DigitSet {
        DigitSet::from_mask(
            self.geometry.digits().mask()
                & !(self.fruitless_fish.get() >> (32 * lines - 64)) as u32,
        )
    }

    /// Notes that `digit` has no such fish until it loses a place.
    #[inline]
    pub(super) fn rule_out_fish(&self, lines: usize, digit: Digit) {
        self.fruitless_fish.set(self.fruitless_fish.get() | 1 << (32 * lines - 64 + digit.index()));
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'g Geometry {
        self.geometry
    }

    /// Whether there are only rows, columns and boxes, as reasoning from uniqueness requires.
    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// The public name of a house.
    #[inline]
    pub(crate) fn house(&self, id: usize) -> House {
        self.geometry.houses()[id]
    }

    /// The values in reading order, with 0 for an empty cell.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    /// The value of `cell`, or 0 if it is empty.
    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> u8 {
        self.values[cell.index()]
    }

    #[inline]
    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.value(cell))
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The digit of a filled cell alone, or else its candidates.
    #[inline]
    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        self.candidates(cell) | DigitSet::from_mask(1 << self.values[cell.index()] >> 1)
    }

    /// The slots of `house` where `digit` is a candidate.
    #[inline]
    pub(crate) fn places(&self, house: usize, digit: Digit) -> u32 {
        self.houses[house].places[digit.index() % 32]
    }

    #[inline]
    pub(crate) fn empty_slots(&self, house: usize) -> u32 {
        self.houses[house].empty_slots
    }

    /// The digits not yet placed in `house`.
    #[inline]
    pub(crate) fn missing(&self, house: usize) -> DigitSet {
        DigitSet::from_mask(self.houses[house].missing)
    }

    /// The missing digits of `house` that have at most one place in it.
    #[inline]
    pub(crate) fn scarce(&self, house: usize) -> DigitSet {
        DigitSet::from_mask(self.houses[house].scarce & self.houses[house].missing)
    }

    /// The cells in some `slots` of a house.
    #[inline]
    pub(crate) fn cells_at(
        &self,
        house: usize,
        slots: u32,
    ) -> impl Iterator<Item = Cell> + Clone + use<'g> {
        let cells = self.geometry.cells_of(house);
        bits(slots).map(move |slot| cells[slot])
    }

    /// The cells that `cell` sees through a cage, a mark or a rule other than a house.
    #[inline]
    pub(crate) fn mates(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'g> {
        self.geometry.mates(cell).iter().copied()
    }

    /// The cage, mark or rule through which two cells see each other. `None` if there is none, or
    /// if they share a house.
    pub(crate) fn sight(&self, one: Cell, other: Cell) -> Option<Source> {
        let shares_house = self.shared_houses(&[one, other]).next().is_some();
        self.geometry.shared_group(one, other).filter(|_| !shares_house)
    }

    /// Why two peers must differ: the first house that they share, or else a cage, mark or rule.
    pub(crate) fn why_apart(&self, one: Cell, other: Cell) -> Reason {
        let house = self.shared_houses(&[one, other]).next().map(|(house, _)| self.house(house));
        let group = || self.geometry.shared_group(one, other).map(Reason::from);
        house.map(Reason::House).or_else(group).unwrap_or(Reason::Cell)
    }

    #[inline]
    pub(super) fn fruitless_marks(&self) -> &Fruitless {
        &self.fruitless_marks
    }

    /// The houses of `cell` as the rating scale visits them: box, row, column, then any others.
    #[inline]
    pub(super) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = usize> + use<'g> {
        let seats = self.geometry.seats(cell);
        let swapped = |at| if at == 1 || at == 2 { 3 - at } else { at };
        (0..seats.len()).map(move |at| usize::from(seats[swapped(at)].house))
    }

    /// The slots that `cells` take in `house`, if it holds them all.
    pub(super) fn slots_of(&self, house: usize, cells: &[Cell]) -> Option<u32> {
        cells.iter().try_fold(0, |slots, &cell| {
            let mut seats = self.geometry.seats(cell).iter();
            seats.find(|seat| usize::from(seat.house) == house).map(|seat| slots | 1 << seat.slot)
        })
    }

    /// The houses that hold all of `cells`, each with the slots that they take in it.
    pub(crate) fn shared_houses(&self, cells: &[Cell]) -> impl Iterator<Item = (usize, u32)> {
        self.houses_of(cells[0]).filter_map(|house| Some((house, self.slots_of(house, cells)?)))
    }

    /// The cells that see all of `cells`.
    pub(super) fn common_peers(&self, cells: &[Cell]) -> CellSet {
        let peers = cells.iter().map(|&cell| *self.geometry.peer_set(cell));
        peers.reduce(|common, peers| common & peers).unwrap_or_default()
    }

    /// The empty peers of `cell` by [`Self::houses_of`], then its mates. Some come twice.
    pub(super) fn empty_peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let in_house = |house| self.cells_at(house, self.empty_slots(house));
        let mates = self.mates(cell).filter(|mate| self.values[mate.index()] == 0);
        self.houses_of(cell).flat_map(in_house).filter(move |&peer| peer != cell).chain(mates)
    }

    /// The candidates among `digits` in `cells`.
    pub(crate) fn candidates_in(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells {
            let held = self.candidates(cell) & digits;
            held.iter().for_each(|digit| found.push(Candidate::new(cell, digit)));
        }
        found
    }

    /// The candidates of each of `cells` that its set in `kept` lacks.
    pub(super) fn candidates_outside(&self, cells: &[Cell], kept: &[DigitSet]) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (&cell, &kept) in cells.iter().zip(kept) {
            let lost = self.candidates(cell) - kept;
            lost.iter().for_each(|digit| found.push(Candidate::new(cell, digit)));
        }
        found
    }

    /// For each digit, the cells where it is a candidate.
    pub(super) fn holders(&self) -> Vec<CellSet> {
        let mut holders = vec![CellSet::default(); self.geometry.size()];
        for cell in self.geometry.cells() {
            self.candidates(cell).iter().for_each(|digit| holders[digit.index()].insert(cell));
        }
        holders
    }

    #[inline]
    pub(crate) fn empty_count(&self) -> usize {
        self.empty_count
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.empty_count == 0
    }

    /// Strikes out a candidate, if it is still there.
    #[inline]
    pub(crate) fn eliminate(&mut self, cell: Cell, digit: Digit) {
        const EACH_FISH: u128 = 1 | 1 << 32 | 1 << 64;
        *self.fruitless_fish.get_mut() &= !(EACH_FISH << (digit.index() % 32));
        if !self.fruitless_cages.is_empty()
            && self.candidates(cell).contains(digit)
            && let Some(cage) = self.geometry.cage_of(cell)
        {
            self.fruitless_cages[cage].set(0);
        }
        self.candidates[cell.index()].remove(digit);
        for seat in self.geometry.seats(cell) {
            self.houses[usize::from(seat.house)].strike(digit.index(), seat.slot);
        }
    }

    /// Strikes out the candidates that a player's `notes` lack. A cell with no notes keeps all.
    pub(crate) fn keep_notes(&mut self, notes: &[DigitSet]) {
        for (cell, &kept) in self.geometry.cells().zip(notes).filter(|(_, it)| !it.is_empty()) {
            (self.candidates(cell) - kept).iter().for_each(|digit| self.eliminate(cell, digit));
        }
    }

    /// Fills an empty cell and strikes the digit from its peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        debug_assert_eq!(self.values[cell.index()], 0);
        self.values[cell.index()] = digit.get();
        self.empty_count -= 1;
        self.candidates(cell).iter().for_each(|own| self.eliminate(cell, own));
        for seat in self.geometry.seats(cell) {
            let id = usize::from(seat.house);
            self.houses[id].empty_slots &= !(1 << seat.slot);
            self.houses[id].missing &= !(1 << digit.index());
            self.cells_at(id, self.places(id, digit)).for_each(|peer| self.eliminate(peer, digit));
        }
        self.mates(cell).for_each(|mate| self.eliminate(mate, digit));
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|gone| self.eliminate(gone.cell, gone.digit));
        step.placements.iter().for_each(|new| self.place(new.cell, new.digit));
    }
}
