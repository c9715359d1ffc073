//! What a call needs from the interface that makes it.

use sudokiln::Limit;

use crate::Fault;

/// The clock, threads and randomness of one call. The library has none of its own.
pub trait Host: Sync {
    /// Whether the call has a timeout, which takes the place of the default bound on work.
    fn has_timeout(&self) -> bool;

    /// Whether the time is up or the caller has cancelled. Once true, it stays so.
    fn must_stop(&self) -> bool;

    /// Random bits for a call that has no seed.
    fn random(&self) -> Result<u64, Fault>;

    /// Reports that the puzzle has rules in words that were not applied. The first report counts.
    fn warn(&self, warning: &str);

    /// Runs `work` on this thread, and at the same time on others up to `threads` in all.
    fn on_threads(&self, _threads: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

impl dyn Host + '_ {
    /// Runs a search for as long as the call may.
    pub fn search<T>(&self, search: impl FnOnce(Limit<'_>) -> T) -> T {
        let work = if self.has_timeout() { Limit::unlimited() } else { Limit::default() };
        search(work.stop_when(&|| self.must_stop()))
    }

    /// Runs a search such as that for a hint, whose result depends on how much work it may do. A
    /// timeout can end it, but does not raise that bound.
    pub fn reason<T>(&self, search: impl FnOnce(Limit<'_>) -> T) -> T {
        search(Limit::default().stop_when(&|| self.must_stop()))
    }
}
