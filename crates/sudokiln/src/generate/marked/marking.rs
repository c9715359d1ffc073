//! The marks of a puzzle being generated, and the full grid that satisfies them.
//!
//! Marks are added and removed in *groups*: a mark and its mirror image, or a single mark that is
//! its own image. A *sketch* is a mark at a random place, drawn without regard to the digits.

use super::super::plan::Plan;
use super::super::variant::search;
use super::room::{Room, Spots, spots};
use crate::model::{CellSet, Lowering, Meter, Source, Turn};
use crate::rng::Rng;
use crate::{Cell, Grid, Mark, Rules, Stopped, Symmetry, Variant};

/// Sketches to try for one group, and how many usable ones to choose the least crowded from.
const SKETCHES: usize = 600;
const CHOICES: usize = 3;

/// `draw_then_fill` stops after this many groups for which it could not fill the grid.
const FAILURES: usize = 5;

struct Group {
    variant: Variant,
    marks: Vec<Mark>,
    spots: Spots,
    is_out: bool,
}

pub(super) struct Marking {
    /// The full grid. Its rules include a template's marks, but not the marks held here.
    grid: Grid,
    /// The rotation or reflection that maps a mark to its mirror image.
    mirror: Turn,
    /// Each rule whose marks come in groups, and how many marks it should start with.
    aims: Vec<(Variant, usize)>,
    /// The rules whose marks are drawn wherever they hold, and those marks. They belong to no
    /// group, so they are never removed.
    complete: Vec<Variant>,
    complete_marks: Vec<Mark>,
    groups: Vec<Group>,
    room: Room,
}

/// How marks are mirrored. They are symmetric even if the givens are not, but only in pairs, since
/// four or eight copies of a mark would seldom fit.
fn mirror_for(symmetry: Option<Symmetry>) -> Turn {
    match symmetry {
        Some(Symmetry::Horizontal) => Turn::MIRROR_ROWS,
        Some(Symmetry::Vertical) => Turn::MIRROR_COLUMNS,
        Some(Symmetry::Diagonal) => Turn::TRANSPOSE,
        Some(Symmetry::AntiDiagonal) => Turn::ANTI_TRANSPOSE,
        _ => Turn::HALF,
    }
}

impl Marking {
    /// Places marks for each of the plan's rules. Where marks are drawn before the digits, `grid`
    /// is replaced by one that satisfies them. It is `None` if some rule could place no mark.
    pub(super) fn new(
        plan: &Plan,
        grid: Grid,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stopped> {
        let (complete, others): (Vec<Variant>, Vec<Variant>) =
            plan.request.variants.iter().partition(|&&it| plan.gives_all(it));
        let supplies: Vec<_> =
            others.iter().filter_map(|&it| Some((it, it.rule().supply(plan.size())?))).collect();
        let share = |count: usize| (2 * count).div_ceil(supplies.len() + complete.len() + 1);
        let aims =
            supplies.iter().map(|(variant, supply)| (*variant, share(supply.count))).collect();
        let mirror = mirror_for(plan.request.symmetry);
        let mut marking = Self { mirror, aims, complete, ..Self::fixed(grid) };
        // Marks that are all given must get their edges first, and they need the final grid. So any
        // other rule with marks on edges waits until they are placed.
        let waits =
            |variant: Variant| !marking.complete.is_empty() && variant.rule().can_be_all_given();
        let first =
            supplies.iter().filter(|(variant, supply)| supply.comes_first && !waits(*variant));
        let first = first.map(|&(variant, _)| variant).collect();
        marking.draw_then_fill(first, rng, meter)?;
        marking.mark_every_edge(rng);
        marking.fit_to_grid(supplies.iter().map(|&(variant, _)| variant).collect(), rng, meter)?;
        let is_complete = supplies.iter().all(|&(variant, _)| marking.count(variant) > 0);
        Ok(is_complete.then_some(marking))
    }

    /// A marking with only the marks in the rules of `grid`. None can be added or removed.
    pub(super) fn fixed(grid: Grid) -> Self {
        let mut room = Room::EMPTY;
        grid.rules().marks().iter().for_each(|mark| room.take(&spots(mark, grid.rules().shape())));
        let (aims, complete, complete_marks, groups) = Default::default();
        Self { grid, mirror: Turn::HALF, aims, complete, complete_marks, groups, room }
    }

    fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        let groups = self.groups.iter().filter(|group| !group.is_out);
        groups.flat_map(|group| &group.marks).chain(&self.complete_marks)
    }

    fn count(&self, variant: Variant) -> usize {
        let own = self.groups.iter().filter(|group| group.variant == variant && !group.is_out);
        own.map(|group| group.marks.len()).sum()
    }

    fn aim(&self, variant: Variant) -> usize {
        self.aims.iter().find(|&&(other, _)| other == variant).map_or(0, |&(_, aim)| aim)
    }

    fn add(&mut self, group: Group) {
        self.room.take(&group.spots);
        self.groups.push(group);
    }

    /// The `variants` take turns to draw a group without regard to the digits. A group is kept if a
    /// new full grid can be found that satisfies it and all earlier marks.
    fn draw_then_fill(
        &mut self,
        mut variants: Vec<Variant>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let mut failures = 0;
        while failures < FAILURES && !variants.is_empty() {
            let variant = variants.remove(0);
            let Some(group) = self.propose(variant, false, |_| true, rng, meter)? else { continue };
            let marks = self.marks().chain(&group.marks).cloned();
            let marked =
                self.rules().builder_with_marks(marks, &[]).build().expect("each mark was checked");
            meter.spend(marked.cell_count() as u64 / 2)?;
            if let Some(values) = search::fill(marked.geometry(), rng, meter)? {
                self.grid = Grid::trusted(self.rules().clone(), &values);
                self.add(group);
            } else {
                failures += 1;
            }
            variants.extend((self.count(variant) < self.aim(variant)).then_some(variant));
        }
        Ok(())
    }

    /// Gives each edge a mark of the rules that are all given, if one holds there.
    fn mark_every_edge(&mut self, rng: &mut Rng) {
        let rules = self.rules().clone();
        let mut kinds: Vec<_> = self.complete.iter().flat_map(|it| it.mark_kinds()).collect();
        for edge in rules.shape().edges().filter(|_| !self.complete.is_empty()) {
            rng.shuffle(&mut kinds);
            if let Some(mark) =
                kinds.iter().map(|&kind| Mark::new(kind, edge)).find(|it| self.holds(it))
            {
                self.room.take(&spots(&mark, rules.shape()));
                self.complete_marks.push(mark);
            }
        }
    }

    /// The `variants` take turns to add a group that the grid satisfies. Each stops when it has
    /// enough marks, or finds no further group.
    fn fit_to_grid(
        &mut self,
        mut variants: Vec<Variant>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while !variants.is_empty() {
            let variant = variants.remove(0);
            if self.count(variant) < self.aim(variant)
                && let Some(group) = self.propose(variant, true, |_| true, rng, meter)?
            {
                self.add(group);
                variants.push(variant);
            }
        }
        Ok(())
    }

    /// Adds a group that involves one of `cells`, and returns whether it found one.
    pub(super) fn reinforce(
        &mut self,
        cells: &CellSet,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let mut variants: Vec<_> = self.aims.iter().map(|&(variant, _)| variant).collect();
        rng.shuffle(&mut variants);
        let helps = |mark: &Mark| mark.all_cells().any(|cell| cells.contains(cell));
        for variant in variants {
            if let Some(group) = self.propose(variant, true, helps, rng, meter)? {
                self.add(group);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds a few groups that overlap no mark and whose sketch passes `is_welcome`, and returns
    /// the one with the fewest marks nearby. With `must_hold`, the current grid must satisfy the
    /// group.
    fn propose(
        &self,
        variant: Variant,
        must_hold: bool,
        is_welcome: impl Fn(&Mark) -> bool,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Group>, Stopped> {
        let mut found = Vec::new();
        for _ in 0..SKETCHES {
            meter.spend(1)?;
            let sketch =
                variant.rule().sketch(self.rules().geometry().statement(), rng).filter(&is_welcome);
            found.extend(sketch.and_then(|sketch| self.group_of(variant, sketch, must_hold)));
            if found.len() == CHOICES {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(|group| self.room.crowding(&group.spots)))
    }

    fn group_of(&self, variant: Variant, sketch: Mark, must_hold: bool) -> Option<Group> {
        let (shape, statement) = (self.rules().shape(), self.rules().geometry().statement());
        let image = sketch.moved(|cell| shape.turned(cell, self.mirror))?;
        let mut group = Group { variant, marks: Vec::new(), spots: Spots::new(), is_out: false };
        for mut mark in [sketch, image] {
            if must_hold {
                mark = variant.rule().complete(mark, &self.grid)?;
            }
            let spots = spots(&mark, shape);
            if spots == group.spots {
                break;
            }
            let has_room =
                self.room.has_room_for(&spots) && spots.iter().all(|it| !group.spots.contains(it));
            if !has_room || mark.check(statement).is_err() || must_hold && !self.holds(&mark) {
                return None;
            }
            group.spots.extend(spots);
            group.marks.push(mark);
        }
        Some(group)
    }

    fn holds(&self, mark: &Mark) -> bool {
        let mut lowering = Lowering::new(Source::Mark(0));
        let statement = self.rules().geometry().statement();
        mark.kind.variant().rule().lower_mark(mark, statement, &mut lowering);
        let Lowering { houses, distinct, constraints, .. } = lowering;
        let differ = |cells: &[Cell]| {
            self.grid.digits_in(cells).fold(0_u32, |seen, it| seen | 1 << it).count_ones() as usize
                == cells.len()
        };
        houses.iter().all(|(_, cells)| differ(cells))
            && distinct.iter().all(|group| differ(&group.cells))
            && constraints
                .iter()
                .all(|it| it.narrowed(|cell| self.grid.open_options(cell)).is_some())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.complete.is_empty()
    }

    /// The full grid under all the rules, with every mark that has not been taken out.
    pub(super) fn solution(&self) -> Grid {
        if self.is_empty() {
            return self.grid.clone();
        }
        let all_given = self.complete.iter().flat_map(|variant| variant.mark_kinds());
        let rules = self.rules().builder_with_marks(self.marks().cloned(), &[]);
        let rules = rules.variants(self.complete.iter().copied()).all_given(all_given).build();
        Grid::trusted(rules.expect("each mark was checked"), self.grid.values())
    }

    /// The cells in whose middle a mark is drawn.
    pub(super) fn cells_drawn_on(&self) -> CellSet {
        self.rules().cells().filter(|&cell| self.room.covers(self.rules().shape(), cell)).collect()
    }

    /// The numbers of the groups, in a random order.
    pub(super) fn group_ids(&self, rng: &mut Rng) -> Vec<usize> {
        let mut ids: Vec<_> = (0..self.groups.len()).collect();
        rng.shuffle(&mut ids);
        ids
    }

    /// Whether all the cells of a group are among `cells`.
    pub(super) fn lies_within(&self, id: usize, cells: &CellSet) -> bool {
        self.groups[id].marks.iter().flat_map(Mark::all_cells).all(|cell| cells.contains(cell))
    }

    /// Takes a group out, and returns whether it did. Each rule keeps at least a third of the marks
    /// that it aimed for, so that it still shapes the puzzle.
    pub(super) fn take_out(&mut self, id: usize) -> bool {
        let Group { variant, ref marks, .. } = self.groups[id];
        self.groups[id].is_out = self.count(variant) >= marks.len() + self.aim(variant).div_ceil(3);
        self.groups[id].is_out
    }

    pub(super) fn put_all_back(&mut self) {
        self.groups.iter_mut().for_each(|group| group.is_out = false);
    }

    pub(super) fn put_back(&mut self, id: usize) {
        self.groups[id].is_out = false;
    }
}
