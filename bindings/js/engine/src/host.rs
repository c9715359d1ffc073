//! The functions that cross the border to JavaScript. `src/instance.ts` is the other side.
//!
//! Text crosses as UTF-16, and lengths count its units.

#![allow(unsafe_code, reason = "naming imports and exports counts as unsafe; no block is")]

use std::cell::RefCell;

use sudokiln::json;
use sudokiln_calls::{Call, Fault, Host, Reply};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies one part of the reply.
    safe fn emit(start: *const u16, length: usize);
    /// Copies the warning that rules in words were not applied.
    safe fn warn(start: *const u16, length: usize);
    /// Whether the call's time is up.
    safe fn is_due() -> bool;
    /// Draws 32 bits.
    safe fn random() -> u32;
}

thread_local! {
    static INPUT: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the text of the next call.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u16 {
    INPUT.set(vec![0; length]);
    INPUT.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the call. If it fails, the reply's last part is the fault.
#[unsafe(no_mangle)]
extern "C" fn run() -> bool {
    let message = String::from_utf16_lossy(&INPUT.take());
    crate::answer(&message).inspect_err(|fault| emit_json(&fault.to_json())).is_ok()
}

/// Adds a part to the reply.
pub(crate) fn emit_json(text: &str) {
    // Text never has more units in UTF-16 than bytes in UTF-8.
    let mut units = Vec::with_capacity(text.len());
    units.extend(text.encode_utf16());
    emit(units.as_ptr(), units.len());
}

pub(crate) fn emit_reply(reply: Reply) {
    match reply {
        Reply::Json(text) => emit_json(&text),
        Reply::Text(text) => emit_json(&json::text(&text)),
    }
}

/// The page or process that runs the module, as the host of one call.
pub(crate) struct Page {
    has_timeout: bool,
}

impl Page {
    pub(crate) fn of(call: &Call<'_>) -> Self {
        Self { has_timeout: call.timeout().is_some() }
    }
}

impl Host for Page {
    fn has_timeout(&self) -> bool {
        self.has_timeout
    }

    fn must_stop(&self) -> bool {
        is_due()
    }

    fn warn(&self, warning: &str) {
        let units: Vec<_> = warning.encode_utf16().collect();
        warn(units.as_ptr(), units.len());
    }

    fn random(&self) -> Result<u64, Fault> {
        Ok(u64::from(random()) << 32 | u64::from(random()))
    }
}
