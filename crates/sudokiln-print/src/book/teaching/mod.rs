//! The pages that teach: the lesson before a section's practice, and the chapter on solving.

mod chapter;
mod diagram;
mod lesson;
mod wording;

pub(super) use chapter::chapter;
pub(super) use diagram::{practice_position, solved_position};
pub(super) use lesson::lesson;
pub(super) use wording::task;
