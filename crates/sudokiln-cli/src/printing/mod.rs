//! What `render`, `book` and `daily` share, as commands that write all or nothing.

mod fonts;
mod gather;
mod halt;
mod look;
mod painter;
mod pending;

pub(crate) use fonts::FontOptions;
pub(crate) use gather::{excluded, gather, prove};
pub(crate) use halt::{Halt, conclude};
pub(crate) use look::LookOptions;
pub(crate) use painter::{PictureOptions, check_not_an_input};
pub(crate) use pending::PendingFile;

/// The limit for a font, a picture or any other file that is read whole. The largest collections of
/// Chinese fonts stay under it.
pub(crate) const MOST_FILE_BYTES: u64 = 512 << 20;
