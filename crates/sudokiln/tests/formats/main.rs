//! Reading, writing and canonical forms, through the public interface.

mod canon;
mod faults;
mod programs;
mod round_trip;
mod spellings;
mod streams;
mod support;
