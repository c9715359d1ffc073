//! Reading and writing puzzles.

mod record;

pub use record::{Practice, Record, WordedStep};
