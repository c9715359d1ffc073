//! Joins to a grid what follows it and belongs to it: its solution, a saved game, its candidates,
//! or the map of its regions or cages.

use std::collections::BTreeMap;
use std::mem::take;

use super::captions::Caption;
use super::grid::labels::Label;
use crate::Cage;
use crate::format::ReadError;
use crate::format::error::fault;
use crate::format::rules::maps;
use crate::format::unchecked::Unchecked;

/// A square of cells, whose meaning may depend on its neighbours.
pub(crate) struct Block {
    pub(crate) line: u64,
    /// The result of reading the block by itself.
    pub(crate) puzzle: Result<Unchecked, ReadError>,
    /// Its cells as labels, in case it is a map or holds a killer's sums. Empty if they cannot be
    /// labels.
    pub(crate) labels: Vec<Label>,
    pub(crate) caption: Caption,
    /// It is framed as on Simple Sudoku's clipboard.
    pub(crate) is_from_clipboard: bool,
}

#[derive(Default)]
pub(crate) struct Joiner {
    /// The last grid. A second may follow that extends its givens, until later input shows whether
    /// that is a game in progress or another puzzle.
    held: Vec<Block>,
    /// The sums so far, if the last grid is a map of cages.
    sums: BTreeMap<Label, u32>,
}

impl Block {
    pub(crate) fn new(line: u64, puzzle: Result<Unchecked, ReadError>) -> Self {
        Self {
            line,
            puzzle,
            labels: Vec::new(),
            caption: Caption::default(),
            is_from_clipboard: false,
        }
    }

    /// Merges `next` into this block if one of the two is a map for the other.
    fn join_map(&mut self, next: &Self) -> bool {
        let is_alike = self.labels.len() == next.labels.len();
        let joined = self.with_map(&next.labels).or_else(|| next.with_map(&self.labels));
        let Some(joined) = joined.filter(|_| is_alike) else { return false };
        (self.puzzle, self.labels) = (next.caption.clone().apply_rules(joined), Vec::new());
        true
    }

    /// The jigsaw that this block's givens make with `map`, or the killer that its sums make with
    /// it.
    fn with_map(&self, map: &[Label]) -> Option<Unchecked> {
        if let Ok(puzzle) = &self.puzzle
            && maps::is_region_map(map)
            && !maps::is_region_map(&self.labels)
        {
            let mut jigsaw = puzzle.clone();
            jigsaw.rules.set_regions(map.iter().map(|label| label.code()).collect());
            return Some(jigsaw);
        }
        let sums = self.labels.iter().map(|label| label.number()).collect::<Option<Vec<_>>>()?;
        let is_no_digit = |&sum: &u32| sum as usize > sums.len().isqrt();
        let are_sums = sums.iter().any(is_no_digit) && sums.contains(&0) && Label::is_map(map);
        let cages = are_sums.then(|| maps::cages(map, &sums))??;
        Some(killer(sums.len(), cages))
    }

    /// Both puzzles, if the next could be a later position of this one.
    fn with_position<'a>(
        &'a mut self,
        next: &'a Self,
    ) -> Option<(&'a mut Unchecked, &'a Unchecked)> {
        let (first, later) = (self.puzzle.as_mut().ok()?, next.puzzle.as_ref().ok()?);
        let has_clues =
            first.givens.iter().any(|&given| given != 0) || !first.rules.cages.is_empty();
        let is_open = !first.is_full() && first.solution.is_empty() && !first.is_candidate_grid;
        let has_same_rules = (later.rules.is_classic() || later.rules == first.rules)
            && next.caption.fits(&self.caption);
        (has_clues && is_open && has_same_rules && first.is_start_of(&later.givens))
            .then_some((first, later))
    }

    /// Merges `next` into this block if it is the solution, or is clearly a game in progress.
    fn join_position(&mut self, next: &Self) -> bool {
        let is_progress = self.is_from_clipboard && next.is_from_clipboard;
        let Some((first, later)) = self.with_position(next) else { return false };
        let has_marks = !later.record.marks.is_empty() && first.record.marks.is_empty();
        if later.is_full() && !next.caption.is_state {
            first.solution.clone_from(&later.givens);
        } else if has_marks || next.caption.is_state || is_progress && later.givens != first.givens
        {
            first.record.marks.clone_from(&later.record.marks);
            // Among candidates, a lone digit need not have been entered.
            if !has_marks || first.entries.is_empty() {
                first.entries.clone_from(&later.givens);
            }
        } else {
            return false;
        }
        true
    }
}

impl Joiner {
    /// Adds a block, and returns the earlier ones that can no longer be joined to anything.
    pub(crate) fn add(&mut self, next: Block) -> Vec<Block> {
        let has_marks = next.puzzle.as_ref().is_ok_and(|it| it.is_candidate_grid);
        let is_joined = |last: &mut Block| last.join_map(&next) || last.join_position(&next);
        if self.sums.is_empty() && self.held.last_mut().is_some_and(is_joined) {
            // A grid of candidates shows that the fuller grid before it was a game in progress, so
            // all three are one puzzle.
            if let ([first, position], true) = (&mut self.held[..], has_marks) {
                position.caption.is_state = true;
                if first.join_position(position) {
                    self.held.pop();
                }
            }
            return Vec::new();
        }
        let may_be_position = match &mut self.held[..] {
            [only] => only.with_position(&next).is_some(),
            _ => false,
        };
        let done = if may_be_position { Vec::new() } else { self.take() };
        self.held.push(next);
        done
    }

    pub(crate) fn take(&mut self) -> Vec<Block> {
        self.sums.clear();
        take(&mut self.held)
    }

    pub(crate) fn last_puzzle(&mut self) -> Option<&mut Unchecked> {
        self.held.last_mut()?.puzzle.as_mut().ok()
    }

    /// Takes a line of sums for the map before it, as in `A = 19, B = 11`. For a map of letters,
    /// bare numbers are the sums in the order of the alphabet.
    pub(crate) fn take_sums(&mut self, line: &str) -> Option<()> {
        let map = self.held.last_mut()?;
        let labels = &map.labels;
        let has_letters = labels.iter().any(|label| label.number().is_none());
        if !Label::is_map(labels)
            || !has_letters && !line.contains('=')
            || maps::is_region_map(labels)
        {
            return None;
        }
        let is_filler = |word: &str| {
            ["", "cage", "cages", "sum", "sums"].iter().any(|it| word.eq_ignore_ascii_case(it))
        };
        let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_filler(word));
        let words = words.map(Label::parse).collect::<Option<Vec<_>>>()?;
        let mut open: Vec<Label> =
            labels.iter().copied().filter(|it| !self.sums.contains_key(it)).collect();
        open.sort();
        open.dedup();
        let pairs: Vec<(Label, u32)> =
            match words.iter().map(|it| it.number()).collect::<Option<Vec<_>>>() {
                Some(sums) if has_letters => {
                    let fits = sums.len() <= open.len() && !sums.contains(&0);
                    fits.then(|| open.iter().copied().zip(sums).collect())?
                }
                _ => words
                    .chunks(2)
                    .map(|pair| Some((pair[0], pair.get(1)?.number()?)))
                    .collect::<Option<_>>()?,
            };
        if pairs.is_empty() || !pairs.iter().all(|pair| open.contains(&pair.0)) {
            return None;
        }
        self.sums.extend(pairs);
        let cage = |cells: Vec<crate::Cell>| {
            let label = labels[cells[0].index()];
            let sum = self
                .sums
                .get(&label)
                .ok_or_else(|| fault!(Malformed, "the cage {label} has no sum"))?;
            Ok(Cage { sum: *sum, cells })
        };
        let cages = maps::cells_by_label(labels).into_iter().map(cage).collect::<Result<_, _>>();
        map.puzzle = cages.map(|cages| killer(labels.len(), cages));
        Some(())
    }
}

fn killer(cells: usize, cages: Vec<Cage>) -> Unchecked {
    let mut puzzle = Unchecked::new(vec![0; cells]);
    puzzle.rules.cages = cages;
    puzzle
}
