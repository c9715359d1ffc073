//! Reading and writing puzzles.
//!
//! [`parse`] and [`Reader`] recognise the format by themselves. [`write()`] and [`Writer`] produce
//! any [`Format`].
//!
//! ```
//! use sudokiln::format::{self, Format, ReadOptions};
//!
//! let entry = format::parse("[[1,0,0,4], [0,4,0,0], [0,0,1,0], [2,0,0,3]]", &ReadOptions::default())?;
//! assert_eq!(format::write(&entry.record(), Format::Line)?, "1..4.4....1.2..3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod drawing;
mod entry;
mod error;
mod fields;
mod findings;
mod kind;
mod options;
mod read;
mod record;
mod solo;
mod symbols;
mod write;

pub use drawing::Drawing;
pub use entry::Entry;
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use kind::Format;
pub use options::{ReadOptions, Symbols};
pub use read::{Reader, parse, parse_all};
pub use record::{Practice, Record, WordedStep};
pub use write::{Writer, write};
