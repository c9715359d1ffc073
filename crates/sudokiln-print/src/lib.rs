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
//! | `plan` | `book::Plan`, which reads TOML; `book::Maker`, which makes its book; `Symbols::pictures` |
//! | `system-fonts` | `Fonts::with_system`, the only part that reads files |

#![forbid(unsafe_code)]
// Without all its features, parts of the shared drawing code have no caller.
#![cfg_attr(not(all(feature = "plan", feature = "png")), allow(dead_code))]

#[cfg(feature = "pdf")]
pub mod book;

mod draw;
#[cfg(feature = "fonts")]
mod error;
#[cfg(feature = "fonts")]
mod font;
mod image;
mod ink;
mod length;
mod option;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod scene;
mod subject;
mod svg;
mod symbols;
mod text;

#[cfg(feature = "fonts")]
pub use error::PrintError;
#[cfg(feature = "fonts")]
pub use font::{FontError, Fonts};
pub use ink::{Ink, LineWeights};
pub use length::Width;
pub use option::InvalidOption;
pub use picture::Picture;
pub use subject::Subject;
pub use symbols::{Symbols, SymbolsError};
