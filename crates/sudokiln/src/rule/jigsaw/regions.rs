//! Random jigsaw regions: from a compact layout, neighbouring regions trade cells many times.

use crate::rng::Rng;
use crate::{BoxShape, Rules};

pub(crate) const MAX_SIZE: usize = 12;

/// Rounds of trades before the first layout is drawn. On 9x9, an edge of the starting boxes is then
/// a border in 45% of layouts, close to the 41% of an endless walk.
const FIRST_ROUNDS: usize = 9;

/// The grid lies inside a frame of `WALL`, so that every cell has eight neighbours.
const STRIDE: usize = MAX_SIZE + 2;
const WALL: u8 = u8::MAX;

/// The starting layout: the usual boxes. A size without boxes is odd, which lets one path snake up
/// and down through each band of rows in turn. The regions are then equal lengths of that path.
pub(crate) fn compact(size: usize) -> Vec<u8> {
    if let Ok(shape) = BoxShape::for_size(size) {
        return Rules::with_boxes(shape).regions().to_vec();
    }
    let band = size.isqrt();
    let label = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let top = row - row % band;
        let height = band.min(size - top);
        let along = if (row / band).is_multiple_of(2) { column } else { size - 1 - column };
        let down = if along.is_multiple_of(2) { row - top } else { top + height - 1 - row };
        ((top * size + along * height + down) / size) as u8
    };
    (0..size * size).map(label).collect()
}

fn framed(cell: usize, size: usize) -> usize {
    (cell / size + 1) * STRIDE + cell % size + 1
}

/// Clockwise from above.
#[inline]
fn sides(at: usize) -> [usize; 4] {
    [at - STRIDE, at + 1, at + STRIDE, at - 1]
}

/// A walk through the layouts whose regions are connected and have the right size.
pub(crate) struct Regions {
    labels: [u8; STRIDE * STRIDE],
    /// Each region's places in `labels`.
    members: Vec<Vec<usize>>,
}

impl Regions {
    pub(crate) fn new(size: usize, rng: &mut Rng) -> Self {
        let mut regions = Self { labels: [WALL; STRIDE * STRIDE], members: vec![Vec::new(); size] };
        for (cell, label) in compact(size).into_iter().enumerate() {
            regions.labels[framed(cell, size)] = label;
            regions.members[usize::from(label)].push(framed(cell, size));
        }
        (0..FIRST_ROUNDS).for_each(|_| regions.round(rng));
        regions
    }

    /// Walks on to the next irregular layout, and returns each cell's region. It may have no
    /// solution.
    pub(crate) fn draw(&mut self, rng: &mut Rng) -> Vec<u8> {
        self.round(rng);
        while !self.is_irregular() {
            self.round(rng);
        }
        // Transpose at random, so that wide starting regions leave no bias.
        let (size, is_turned) = (self.members.len(), rng.below(2) == 1);
        let source = |cell| if is_turned { cell % size * size + cell / size } else { cell };
        (0..size * size).map(|cell| self.labels[framed(source(cell), size)]).collect()
    }

    fn round(&mut self, rng: &mut Rng) {
        (0..self.members.len().pow(3)).for_each(|_| self.trade(rng));
    }

    /// How many edges a cell shares with a region.
    #[inline]
    fn contacts(&self, at: usize, label: u8) -> usize {
        sides(at).into_iter().filter(|&side| self.labels[side] == label).count()
    }

    /// Whether the cell's region is sure to stay connected without it: the cell's neighbours in the
    /// region are joined to each other through the cells at its corners.
    #[inline]
    fn can_leave(&self, at: usize) -> bool {
        let (label, sides) = (self.labels[at], sides(at));
        let is_joined = |&turn: &usize| {
            let (one, next) = (sides[turn], sides[(turn + 1) % 4]);
            [one, next, one + next - at]
                .into_iter()
                .fold(true, |all, it| all & (self.labels[it] == label))
        };
        self.contacts(at, label) == 1 + (0..4).filter(is_joined).count()
    }

    /// Moves a cell to a neighbouring region and takes another in return, if both stay connected.
    fn trade(&mut self, rng: &mut Rng) {
        let size = self.members.len();
        let (region, slot) = (rng.below(size), rng.below(size));
        let given = self.members[region][slot];
        let (ours, theirs) = (region as u8, self.labels[sides(given)[rng.below(4)]]);
        if theirs == ours || theirs == WALL || !self.can_leave(given) {
            return;
        }
        self.labels[given] = theirs;
        let offers = self.members[usize::from(theirs)].iter().enumerate();
        let offers =
            offers.fold(0, |all, (slot, &at)| all | u32::from(self.contacts(at, ours) > 0) << slot);
        if offers != 0 {
            let their_slot = rng.pick_bit(offers);
            let taken = self.members[usize::from(theirs)][their_slot];
            let lost = self.contacts(given, ours) + self.contacts(taken, theirs);
            let won = self.contacts(given, theirs) + self.contacts(taken, ours);
            // Each inner edge lost halves the chance. Without that, regions fray into thin strands.
            if self.can_leave(taken) && rng.below(1 << lost.saturating_sub(won)) == 0 {
                self.labels[taken] = ours;
                self.members[region][slot] = taken;
                self.members[usize::from(theirs)][their_slot] = given;
                return;
            }
        }
        self.labels[given] = ours;
    }

    /// No region is a whole line, which would add no rule, and few are rectangles.
    fn is_irregular(&self) -> bool {
        let size = self.members.len();
        let sides = self.members.iter().map(|cells| {
            let rows = cells.iter().fold(0_u32, |rows, at| rows | 1 << (at / STRIDE));
            let columns = cells.iter().fold(0_u32, |columns, at| columns | 1 << (at % STRIDE));
            (rows.count_ones(), columns.count_ones())
        });
        sides.clone().all(|(height, width)| height > 1 && width > 1)
            && sides.filter(|(height, width)| (height * width) as usize == size).count() <= size / 4
    }
}
