//! Draws Sudoku puzzles as SVG, PNG and PDF, and lays out worksheets and books.
//!
//! ```
//! let grid = "1..4.4....1.2..3".parse()?;
//! let svg = sudokiln_print::Picture::new(&grid).svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), sudokiln::GridError>(())
//! ```
//!
//! SVG needs no feature and no font. The rest are default features:
//!
//! | Feature | Adds |
//! |---|---|
//! | `png` | `Picture::png` |
//! | `pdf` | `Picture::pdf`, and the `book` module |
//! | `plan` | `book::Plan`, which reads TOML |
//! | `system-fonts` | `Fonts::with_system`, the only part that reads files |

#![forbid(unsafe_code)]

#[cfg(feature = "pdf")]
pub mod book;

mod draw;
#[cfg(feature = "fonts")]
mod error;
#[cfg(feature = "fonts")]
mod font;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod scene;
mod svg;
mod text;

#[cfg(feature = "fonts")]
pub use error::PrintError;
#[cfg(feature = "fonts")]
pub use font::{FontError, Fonts};
pub use picture::Picture;
