//! The scalar side of the search: feeds the lanes, guesses and backtracks.

use crate::arch::Backend;
use crate::candidates::Candidates;
use crate::houses::Houses;
use crate::jobs::{Ending, Jobs, PATIENCE, first_digit};
use crate::lanes::{LANES, LaneSet, Lanes};
use crate::pass::{GUESS_CELL_MASK, GUESS_WORD};

/// Ends a list of branches.
const NO_BRANCH: u32 = u32::MAX;

/// An untried branch, in a lane's stack or in the free list.
struct Branch {
    position: Candidates,
    next: u32,
}

struct Driver<'a> {
    lanes: Lanes,
    jobs: &'a mut dyn Jobs,
    backend: Backend,
    /// None for the classic 9x9.
    houses: Option<&'a Houses>,
    /// Whether the passes choose the cells to guess at.
    is_careful: bool,
    may_guess: bool,
    busy: LaneSet,
    /// Busy lanes whose job has at some time run in more than one lane.
    shared: LaneSet,
    job: [usize; LANES],
    /// The pass in which each lane's job started or last found a solution.
    last_news: [u64; LANES],
    /// Where no guess is allowed: the sum of each lane's masks when it was last stuck, or 0.
    sum_when_stuck: [u16; LANES],
    passes: u64,
    stack_top: [u32; LANES],
    branches: Vec<Branch>,
    free: u32,
}

/// Runs `jobs`, of which at most `at_once` are ever ready or running, until none is left. Every job
/// that starts also ends.
pub fn run(backend: Backend, at_once: usize, jobs: &mut dyn Jobs) {
    // Not generic, so that it is optimised with this crate even where its callers are not.
    if !jobs.may_guess() || !backend.run_solo_if_few(at_once, jobs) {
        run_in_lanes(backend, None, jobs);
    }
}

/// Runs `jobs` whose positions are those of a grid with these `houses`.
pub fn run_under(backend: Backend, houses: &Houses, jobs: &mut dyn Jobs) {
    run_in_lanes(backend, Some(houses), jobs);
}

fn run_in_lanes(backend: Backend, houses: Option<&Houses>, jobs: &mut dyn Jobs) {
    let mut driver = Driver {
        lanes: Lanes::new(),
        is_careful: jobs.need_careful_guesses() && jobs.may_guess(),
        may_guess: jobs.may_guess(),
        jobs,
        backend,
        houses,
        busy: 0,
        shared: 0,
        job: [0; LANES],
        last_news: [0; LANES],
        sum_when_stuck: [0; LANES],
        passes: 0,
        stack_top: [NO_BRANCH; LANES],
        branches: Vec::new(),
        free: NO_BRANCH,
    };
    driver.run();
}

fn each(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (lanes != 0).then(|| {
            let lane = lanes.trailing_zeros() as usize % LANES;
            lanes &= lanes - 1;
            lane
        })
    })
}

// In WebAssembly, `fill` and `end` are no faster inlined, and their copies are slow to compile.
impl Driver<'_> {
    fn run(&mut self) {
        let mut position = Candidates::OPEN;
        self.fill(&mut position);
        while self.busy != 0 {
            if !self.jobs.keep_going() {
                while let Some(lane) = each(self.busy).next() {
                    self.end(lane, Ending::Abandoned);
                }
                self.fill(&mut position);
                continue;
            }
            let report =
                self.backend.pass(self.houses, &mut self.lanes, self.busy, self.is_careful);
            self.passes += 1;
            // Ending a shared job frees all its lanes, so check that a reported lane is still busy.
            for lane in each(report.solved) {
                if self.busy >> lane & 1 != 0 {
                    self.deliver(lane, &mut position);
                }
            }
            for lane in each(report.dead & self.busy) {
                self.backtrack(lane);
            }
            let mut stuck = report.stuck & self.busy;
            self.fill(&mut position);
            while let Some(lane) = each(stuck).next() {
                stuck &= !(1 << lane);
                if !self.may_guess {
                    self.end_if_settled(lane, &mut position);
                } else if self.passes - self.last_news[lane] > PATIENCE {
                    self.end(lane, Ending::TooHard);
                    stuck &= self.busy;
                    self.fill(&mut position);
                } else {
                    self.guess(lane);
                }
            }
        }
    }

    /// Ends a stuck lane's job if its position has not changed since it was last stuck. A pass
    /// reports a lane as stuck when its stack sweeps changed nothing. That is a good time to guess,
    /// but the band sweeps of the next pass may still find more.
    fn end_if_settled(&mut self, lane: usize, position: &mut Candidates) {
        self.lanes.read(lane, position);
        // Masks only lose bits, so an equal sum means an equal position.
        let sum = (0..81).map(|cell| position.get(cell)).sum();
        if std::mem::replace(&mut self.sum_when_stuck[lane], sum) == sum {
            let is_dead = position.has_rival_hidden_singles();
            self.end(lane, if is_dead { Ending::Exhausted } else { Ending::TooHard });
            self.fill(position);
        }
    }

    /// Gives idle lanes new jobs.
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn fill(&mut self, position: &mut Candidates) {
        for lane in each(!self.busy) {
            let Some(job) = self.jobs.start(position) else { break };
            self.lanes.write(lane, position);
            self.busy |= 1 << lane;
            self.job[lane] = job;
            self.last_news[lane] = self.passes;
            self.sum_when_stuck[lane] = 0;
        }
    }

    /// The lanes that work on the same job as `lane`.
    fn team(&self, lane: usize) -> LaneSet {
        if self.shared >> lane & 1 == 0 {
            return 1 << lane;
        }
        let mates = each(self.shared).filter(|&other| self.job[other] == self.job[lane]);
        mates.fold(0, |team, mate| team | 1 << mate)
    }

    fn deliver(&mut self, lane: usize, position: &mut Candidates) {
        self.lanes.read(lane, position);
        if self.jobs.solved(self.job[lane], position) {
            each(self.team(lane)).for_each(|mate| self.last_news[mate] = self.passes);
            self.backtrack(lane);
        } else {
            self.end(lane, Ending::Satisfied);
        }
    }

    fn backtrack(&mut self, lane: usize) {
        if let Some(branch) = self.pop(lane) {
            self.lanes.write(lane, &self.branches[branch].position);
        } else if self.team(lane) == 1 << lane {
            self.end(lane, Ending::Exhausted);
        } else {
            self.busy &= !(1 << lane);
            self.shared &= !(1 << lane);
        }
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn end(&mut self, lane: usize, ending: Ending) {
        let team = self.team(lane);
        self.jobs.ended(self.job[lane], ending, self.shared & team != 0);
        for mate in each(team) {
            while self.pop(mate).is_some() {}
        }
        self.busy &= !team;
        self.shared &= !team;
    }

    /// Tries one digit of a cell, and leaves the others to an idle lane or for later.
    fn guess(&mut self, lane: usize) {
        let branch = self.push(lane);
        let position = &mut self.branches[branch].position;
        self.lanes.read(lane, position);
        let cell = match *self.lanes.word(lane, GUESS_WORD) {
            key if key != 0 && self.is_careful => usize::from(key & GUESS_CELL_MASK),
            _ => position.narrowest_cell(),
        };
        let digits = *self.lanes.word(lane, cell);
        let first = first_digit(digits, self.jobs.favourite(self.job[lane], cell));
        position.set(cell, digits & !first);
        *self.lanes.word(lane, cell) = first;

        let idle = !self.busy & self.backend.vector_mates(lane);
        if let Some(helper) = each(idle).next().filter(|_| self.jobs.may_share()) {
            self.lanes.write(helper, position);
            self.pop(lane);
            self.busy |= 1 << helper;
            self.shared |= 1 << helper | 1 << lane;
            self.job[helper] = self.job[lane];
            self.last_news[helper] = self.last_news[lane];
        }
    }

    /// Adds a branch to the lane's stack, for the caller to fill.
    fn push(&mut self, lane: usize) -> usize {
        if self.free == NO_BRANCH {
            self.free = self.branches.len() as u32;
            self.branches.push(Branch { position: Candidates::OPEN, next: NO_BRANCH });
        }
        let branch = self.free;
        let below = std::mem::replace(&mut self.stack_top[lane], branch);
        self.free = std::mem::replace(&mut self.branches[branch as usize].next, below);
        branch as usize
    }

    /// Takes the top branch off the lane's stack. It stays readable until the next push.
    fn pop(&mut self, lane: usize) -> Option<usize> {
        let branch = self.stack_top[lane];
        let next = &mut self.branches.get_mut(branch as usize)?.next;
        self.stack_top[lane] = std::mem::replace(next, self.free);
        self.free = branch;
        Some(branch as usize)
    }
}
