//! Puzzles made to order.

mod request;
mod span;

pub use request::Request;
pub use span::{InvalidSpan, Span};
