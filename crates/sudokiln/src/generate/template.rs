//! A template: a puzzle that the user has partly drawn, and the generator completes.
//!
//! Its regions, marks and digits are kept. An *open* mark has no value yet, such as a cage without
//! a sum, and gets its value from the generated solution.

use serde::Serialize;

use super::variant::search;
use super::{Request, RequestError};
use crate::format::{ReadOptions, parse_template};
use crate::model::{Form, Meter};
use crate::rng::Rng;
use crate::solve::{any_solution, open_candidates};
use crate::{
    BoxShape, Digit, DigitSet, Grid, Limit, Mark, MarkKind, Rules, Stopped, Symmetry, Variant, json,
};

/// How many quick random fills are tried before the solver, which is slower but finds a grid if one
/// exists.
const QUICK_FILLS: usize = 8;

/// The work allowed for showing that no grid fits, which is a few seconds.
const CHECK_WORK: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub(super) struct Template {
    /// Its digits, under all its rules except the open marks.
    stated: Grid,
    /// The marks whose values are to be found, in normal form and in order.
    open: Vec<Mark>,
    /// The same digits under the rules for filling the grid: those of `stated`, and for each open
    /// cage a region in which no digit repeats.
    frame: Grid,
    variants: Vec<Variant>,
}

/// A template in normal form. It is a record, and its text is mixed into the seed.
#[derive(Serialize)]
struct Written<'a> {
    puzzle: String,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    box_shape: Option<BoxShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<&'a [u8]>,
    variants: &'a [Variant],
    constraints: Vec<Mark>,
    all_given: &'a [MarkKind],
}

impl Template {
    /// Reads the template of `request`, and adds the request's variants to it.
    pub(super) fn read(text: &str, request: &Request) -> Result<Self, RequestError> {
        let options =
            ReadOptions { size: request.size, box_shape: request.box_shape, ..Default::default() };
        let (grid, mut open) = parse_template(text, options)
            .map_err(|error| RequestError::invalid(format!("in the template: {error}")))?;
        let drawn = grid.rules();
        check_request(drawn, request)?;
        // An open mark of a one-cell kind may list several cells. Split it into a mark for each.
        let each = |mark: Mark| match mark.spec().form {
            Form::Cell => mark.cells.iter().map(|&cell| Mark::new(mark.kind, [cell])).collect(),
            _ => vec![mark],
        };
        open = open.into_iter().flat_map(each).collect();
        open.iter_mut().for_each(Mark::normalise);
        open.sort_unstable();
        open.dedup();

        let stand_ins: Vec<_> = open.iter().map(|mark| mark.filled_in(drawn.size())).collect();
        let added = request.variants.iter().copied().filter(|variant| !variant.has_marks());
        let with = |marks: Vec<Mark>| -> Result<Grid, RequestError> {
            let rules = drawn.builder_with_marks(marks, &[]).variants(added.clone()).build()?;
            Ok(Grid::trusted(rules, grid.values()))
        };
        let stated: Vec<_> = drawn.all_marks().filter(|mark| !stand_ins.contains(mark)).collect();
        let cages = open.iter().filter(|mark| mark.kind == MarkKind::Cage);
        let regions = cages.map(|cage| Mark::new(MarkKind::ExtraRegion, cage.cells.clone()));
        Ok(Self {
            frame: with(stated.iter().cloned().chain(regions).collect())?,
            stated: with(stated)?,
            variants: with(drawn.all_marks().collect())?.rules().variants().to_vec(),
            open,
        })
    }

    /// The request with the template in normal form, and with the template's size, boxes and
    /// variants.
    pub(super) fn apply(&self, request: &Request) -> Request {
        let rules = self.stated.rules();
        // Cells that mirror a template's digit stay given too. So if its digits are not symmetric,
        // the default is no symmetry.
        let is_lopsided = !self.stated.has_symmetry(Symmetry::Rotational);
        let written = Written {
            puzzle: self.stated.to_string(),
            box_shape: rules.box_shape(),
            regions: rules.has(Variant::Jigsaw).then(|| rules.regions()),
            variants: &self.variants,
            constraints: rules.all_marks().chain(self.open.iter().cloned()).collect(),
            all_given: rules.all_given(),
        };
        Request {
            size: Some(rules.size()),
            box_shape: rules.box_shape(),
            variants: self.variants.clone(),
            template: Some(json::text(&written)),
            symmetry: request.symmetry.or(is_lopsided.then_some(Symmetry::None)),
            ..request.clone()
        }
    }

    /// Its digits, which every puzzle keeps as givens.
    pub(super) fn givens(&self) -> &Grid {
        &self.stated
    }

    /// Whether it has no open marks, so that [`Self::givens`] has the same rules as the puzzles.
    pub(super) fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether a search of fixed length shows that no grid satisfies it.
    pub(super) fn is_contradictory(&self) -> bool {
        let (root, mut meter) =
            (open_candidates(&self.frame), Meter::new(Limit::work(CHECK_WORK), 0));
        any_solution(self.frame.rules().geometry(), root, &[], &mut meter) == Ok(None)
    }

    /// A random grid that satisfies it, under all its rules and with a value in every mark.
    pub(super) fn fill(
        &self,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Grid>, Stopped> {
        let rules = self.frame.rules();
        let Some(values) = self.values(rng, meter)? else { return Ok(None) };
        let solution = Grid::trusted(rules.clone(), &values);
        let valued = |mark: &Mark| {
            let completed = mark.kind.variant().rule().complete(mark.clone(), &solution)?;
            // `complete` may move an outside clue to the other end of its line. Keep it where it
            // was drawn.
            Some(Mark { cells: mark.cells.clone(), ..completed })
        };
        let Some(marks) = self.open.iter().map(valued).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let stated = self.stated.rules();
        let rules = stated.builder_with_marks(stated.all_marks().chain(marks), &[]).build();
        Ok(Some(Grid::trusted(rules.expect("values from a solution are valid"), &values)))
    }

    fn values(&self, rng: &mut Rng, meter: &mut Meter<'_>) -> Result<Option<Vec<u8>>, Stopped> {
        // `search::fill` ignores givens, so it serves only a template without digits.
        for _ in (0..QUICK_FILLS).filter(|_| self.frame.clues() == 0) {
            if let Some(values) = search::fill(self.frame.rules().geometry(), rng, meter)? {
                return Ok(Some(values));
            }
        }
        self.values_by_solver(rng, meter)
    }

    /// Fixes the cells in a random order, each to a random digit that still leaves a solution. The
    /// solver only says whether one exists, so the grid does not depend on its search order.
    fn values_by_solver(
        &self,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (rules, mut root) = (self.frame.rules(), open_candidates(&self.frame));
        let Some(mut witness) = any_solution(rules.geometry(), root.clone(), &[], meter)? else {
            return Ok(None);
        };
        let mut cells: Vec<_> = (0..rules.cell_count()).collect();
        rng.shuffle(&mut cells);
        for cell in cells {
            let mut digits: Vec<Digit> = root[cell].iter().collect();
            rng.shuffle(&mut digits);
            for digit in digits {
                root[cell] = DigitSet::only(digit);
                if witness[cell] == digit.get() {
                    break;
                }
                if let Some(other) = any_solution(rules.geometry(), root.clone(), &witness, meter)?
                {
                    witness = other;
                    break;
                }
            }
        }
        Ok(Some(witness))
    }
}

/// Refuses options that contradict the `drawn` rules, or ask for marks that are not there.
fn check_request(drawn: &Rules, request: &Request) -> Result<(), RequestError> {
    let size = drawn.size();
    if request.size.is_some_and(|asked| asked != size)
        || request.box_shape.is_some_and(|asked| Some(asked) != drawn.box_shape())
    {
        let reason = format!("the template is {size}x{size}, and has boxes or regions of its own");
        return Err(RequestError::impossible(reason, "leave out the size and the box"));
    }
    if let Some(variant) = request.variants.iter().find(|it| it.needs_record() && !drawn.has(**it))
    {
        let reason = format!("the template draws nothing of {variant}");
        return Err(RequestError::impossible(reason, "draw it there, or leave out that variant"));
    }
    if request.all_given && drawn.all_given().is_empty() {
        let reason = "the template says itself whether its marks are all given";
        return Err(RequestError::impossible(reason, "put \"all_given\" there"));
    }
    Ok(())
}
