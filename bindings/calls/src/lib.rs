//! The calls that the JavaScript, Python and C interfaces share.
//!
//! A [`Call`] is a name, some text to read, and options in JSON. Its [`Reply`] is JSON or text, and
//! its [`Fault`] has one of the codes that all interfaces report. What differs among them, such as the
//! clock and threads, comes from a [`Host`].

mod arguments;
mod call;
mod catalogue;
mod drawing;
mod fault;
mod games;
mod generating;
mod host;
mod look;
mod order;
mod puzzles;
mod skipping;
mod table;
mod training;
pub mod views;

pub use call::{Call, Reply};
pub use drawing::Subject;
pub use fault::{Code, Fault};
pub use games::Play;
pub use host::Host;
pub use look::Look;
pub use order::{Order, job_size};
pub use skipping::{Source, each_key, excluded, repeats};
