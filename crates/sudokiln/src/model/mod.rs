//! The vocabulary of the library: cells, digits, rules, grids and limits on work.

mod cell;
mod clash;
mod constraint;
mod derived;
mod digit;
mod form;
mod geometry;
mod grid;
mod house;
mod limit;
mod mark;
mod names;
mod rating;
mod reasoning;
mod rules;
mod rules_error;
mod shape;
mod statement;
mod symmetry;
mod validate;

pub use cell::{Candidate, Cell};
pub use clash::Clash;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError, Puzzle};
pub use house::{House, HouseKind};
pub use limit::{Limit, Stopped};
pub use mark::Mark;
pub use names::UnknownName;
pub use rating::{Difficulty, InvalidRating, Rating};
pub use rules::{BoxShape, Cage, Rules};
pub use rules_error::RulesError;
pub use symmetry::Symmetry;
pub use validate::RulesBuilder;

pub(crate) use cell::CellSet;
pub(crate) use constraint::{
    Automaton, Cells, Constraint, Distinct, Lowering, Options, Relation, Source, Split, Sums,
    Table, Term, combinations, fits, sum_bounds,
};
pub(crate) use digit::{bits, wide_bits};
pub(crate) use form::{Field, Form, MarkSpec};
pub(crate) use geometry::Geometry;
pub(crate) use grid::quote;
pub(crate) use limit::Meter;
pub(crate) use names::named_enum;
pub(crate) use reasoning::Reasoning;
pub(crate) use shape::{Offset, Place, SIDES, Shape, Turn};
pub(crate) use statement::Statement;
pub(crate) use symmetry::Orbit;
