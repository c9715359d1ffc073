//! All that the rest of the library asks of a rule.

use crate::explain::Narrowing;
use crate::figure::Canvas;
use crate::format::programs::fpuzzles::Key;
use crate::model::{Form, Lowering, MarkSpec, Reasoning, Statement};
use crate::rng::Rng;
use crate::{Cell, Difficulty, Grid, Mark, MarkKind, RulesError, Variant};

/// Marks are solved from tables and lists of digit sets, which grow too long beyond this size.
pub(crate) const MAX_MARKED_SIZE: usize = 16;

/// The relabellings of digits under which a rule keeps its meaning, from most to fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relabelling {
    /// Any: the rule asks only whether digits are equal.
    Any,
    /// Exchanging the lowest digit with the highest, and so on, with [`Rule::reverse`].
    Reversal,
    /// None.
    Fixed,
}

impl Relabelling {
    /// The changes that keep all of `variants`.
    pub(crate) fn under(variants: &[Variant]) -> Self {
        variants.iter().map(|variant| variant.rule().relabelling()).max().unwrap_or(Self::Any)
    }
}

/// How many marks a generated puzzle starts with, and when they are placed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supply {
    pub(crate) count: usize,
    /// Whether the marks are placed first and the grid is then filled to satisfy them. That is for
    /// marks that a random full grid seldom allows, such as long lines. They have no values.
    pub(crate) comes_first: bool,
}

/// One variant. Every method has a default that suits a rule which has no use for it.
pub(crate) trait Rule: Sync {
    // What it means.

    /// Refuses the sizes at which the rule cannot be stated. [`Self::largest`] limits generation.
    fn check_size(&self, variant: Variant, size: usize) -> Result<(), RulesError> {
        let most = MAX_MARKED_SIZE;
        let is_limited = self.reasoning().has_any(Reasoning::MARKS);
        if is_limited && size > most {
            Err(RulesError::VariantSize { variant, size, most })
        } else {
            Ok(())
        }
    }

    /// What marks of `kind` look like.
    fn spec(&self, _kind: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Outline)
    }

    /// The value of a mark of `kind` that states none.
    fn usual_value(&self, _kind: MarkKind, _size: usize) -> Option<u32> {
        None
    }

    /// Further checks on a mark that meets its [`Self::spec`]. The error is the rest of a sentence
    /// whose subject is the mark, such as "lists a digit twice".
    fn check_mark(&self, _mark: &Mark, _rules: &Statement) -> Result<(), String> {
        Ok(())
    }

    /// Adds what holds throughout the grid.
    fn lower(&self, _rules: &Statement, _to: &mut Lowering) {}

    /// Groups that hold every digit once although the rule does not say so. Only solvers use them.
    fn implied_houses(&self, _rules: &Statement) -> Vec<Vec<Cell>> {
        Vec::new()
    }

    /// Adds what one mark says.
    fn lower_mark(&self, _mark: &Mark, _rules: &Statement, _to: &mut Lowering) {}

    /// Whether a puzzle may declare its marks all given. Only marks on edges can be.
    fn can_be_all_given(&self) -> bool {
        false
    }

    /// Adds the negative constraint on unmarked edges, for a puzzle whose `kinds` are all given.
    fn lower_absence(&self, _kinds: &[MarkKind], _rules: &Statement, _to: &mut Lowering) {}

    /// A kind of mark that this rule takes over from another, and declares all given. For instance,
    /// `consecutive` uses the white dots of `kropki`.
    fn borrows(&self) -> Option<MarkKind> {
        None
    }

    /// Whether it works on overlapping grids, where it then holds in each.
    fn allows_overlap(&self) -> bool {
        false
    }

    /// The kinds of technique that its houses and constraints call for.
    fn reasoning(&self) -> Reasoning {
        Reasoning::MARKS
    }

    // Which puzzles are the same.

    /// Whether turning and mirroring the grid keep the rule.
    fn survives_turning(&self, _rules: &Statement) -> bool {
        true
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Fixed
    }

    /// Under [`Relabelling::Reversal`], makes a mark fit the reversed digits.
    fn reverse(&self, _mark: &mut Mark, _size: usize) {}

    // How it is explained.

    /// Why a mark narrows its cells, in the terms that solvers of this rule use. With `None` the
    /// explanation just lists what each cell can still hold.
    fn explain(&self, _narrowing: &Narrowing<'_>) -> Option<String> {
        None
    }

    // How other programs state it.

    /// Its names in other programs, separated by spaces. Each is one lower-case word without
    /// hyphens.
    fn names(&self) -> &'static str {
        ""
    }

    /// The words that setters use to describe it, separated by spaces. An imported rules text gets
    /// a warning if it has a word that no rule in force lists. So list no negation, permission or
    /// number that the rule itself lacks: it would let a different rule pass unnoticed.
    fn vocabulary(&self) -> &'static str {
        ""
    }

    /// The key of f-puzzles that switches it on, if it has no marks.
    fn fpuzzles_switch(&self) -> Option<&'static str> {
        None
    }

    /// Where f-puzzles keeps marks of `kind`. With `None` the rule is not written in that format.
    fn fpuzzles_key(&self, _kind: MarkKind) -> Option<Key> {
        None
    }

    // How it is drawn. Its sentence `rule.NAME` must describe the drawing.

    /// Draws what holds throughout the grid.
    fn draw(&self, _canvas: &mut Canvas<'_>) {}

    /// Reserves the places on the canvas that a mark will cover, before anything is drawn.
    fn reserve(&self, _mark: &Mark, _canvas: &mut Canvas<'_>) {}

    /// Draws one mark, so that it differs from all other kinds even in black ink.
    fn draw_mark(&self, _mark: &Mark, _canvas: &mut Canvas<'_>) {}

    /// Whether `rule.NAME` fails to describe this mark, so that the sentence `unusual.KIND` is
    /// added.
    fn is_unusual(&self, mark: &Mark, _rules: &Statement) -> bool {
        mark.uses_optional_field()
    }

    /// The keys of further sentences to add after `rule.NAME`, because of the rest of the `rules`.
    fn caveats(&self, _rules: &Statement) -> Vec<&'static str> {
        Vec::new()
    }

    // How it is generated. All of this is part of the generator's version.

    /// The largest size at which it is generated; `None` for every size at which it is solved.
    fn largest(&self) -> Option<usize> {
        Some(9)
    }

    /// Why the rule cannot be generated with all of `variants`, where a search would not show that.
    fn obstacle(&self, _variants: &[Variant]) -> Option<String> {
        None
    }

    /// The hardest level that is generated. Above it, searches found no puzzle or too few.
    fn hardest(&self, size: usize, _variants: &[Variant]) -> Difficulty {
        if size == 4 { Difficulty::Easy } else { Difficulty::Extreme }
    }

    /// How many marks to place at this size, and when. `None` for a rule without marks.
    fn supply(&self, _size: usize) -> Option<Supply> {
        None
    }

    /// A mark at a random place, without regard to any digits, or `None` if this try failed.
    fn sketch(&self, _rules: &Statement, _rng: &mut Rng) -> Option<Mark> {
        None
    }

    /// Fits a `sketch` to `solution`, by choosing its kind, direction, value or digits. `None`
    /// means that nothing fits. The caller still checks that the result holds.
    fn complete(&self, sketch: Mark, _solution: &Grid) -> Option<Mark> {
        Some(sketch)
    }

    // How it is tested.

    /// The rule stated a second time, as plainly as can be and without [`Lowering`].
    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<super::conformance::Check>;

    /// Marks on a 6x6 grid that must be refused, each with a part of the message.
    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        Vec::new()
    }
}
