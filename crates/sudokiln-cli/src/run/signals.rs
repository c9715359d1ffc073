//! Catching Ctrl-C, and then ending the way that the system's shells expect.

use std::process;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

/// Installs handlers that store the signal's number in `caught`. If that fails, a signal still ends
/// the run, but without finishing its output.
#[cfg(not(windows))]
pub(super) fn catch(caught: &Arc<AtomicUsize>) {
    use signal_hook::consts::{SIGINT, SIGTERM};
    for signal in [SIGINT, SIGTERM] {
        drop(signal_hook::flag::register_usize(signal, caught.clone(), signal as usize));
    }
}

#[cfg(not(windows))]
pub(super) fn die_of(signal: i32) {
    if signal_hook::low_level::emulate_default_handler(signal).is_err() {
        process::exit(128 + signal);
    }
}

/// Uses a console handler, since a signal raised through the C library exits with status 3, which
/// here means a timeout.
#[cfg(windows)]
pub(super) fn catch(caught: &Arc<AtomicUsize>) {
    let caught = caught.clone();
    drop(ctrlc::set_handler(move || caught.store(1, std::sync::atomic::Ordering::Relaxed)));
}

#[cfg(windows)]
pub(super) fn die_of(_: i32) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
}
