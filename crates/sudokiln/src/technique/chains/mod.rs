//! Chains: what follows from assuming that a candidate is on or off.
//!
//! | File | Job |
//! |---|---|
//! | `graph` | The candidates of a position and the links between them |
//! | `run` | Everything that follows from one assumption |
//! | `finds` | Ranking proofs, and keeping the best |
//! | `doomed` | Which candidates contradict themselves, found for all at once |
//! | `components` | Which candidates may lie on a useful cycle |
//! | `simple` | Cycles and chains without branches |
//! | `forcing` | Nishio, multiple, dynamic and nested chains |
//! | `inner` | The techniques that a nested chain may use on the way |

mod components;
mod doomed;
mod finds;
mod graph;
mod inner;
mod run;

pub(super) mod forcing;
pub(super) mod simple;
