//! What `render` and `book` share, as commands that write all or nothing.

mod draft;
mod fonts;
mod gather;
mod halt;

pub(crate) use draft::Draft;
pub(crate) use fonts::FontOptions;
pub(crate) use gather::{gather, prove};
pub(crate) use halt::{Halt, conclude};
