//! Results as the command and the bindings both report them.
//!
//! They share this module, but it is no part of the library's interface.

mod fields;
mod findings;
mod position;

pub use fields::{
    add_refusal, add_result, add_solution, differences, drop_results, is_result, status,
};
pub use findings::Findings;
pub use position::Position;
pub use sudokiln_simd::Backend;
