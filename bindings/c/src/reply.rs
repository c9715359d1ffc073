//! The memory of a reply, which C owns until it gives it back.
//!
//! A reply is one allocation that holds two strings. C reads the first as the reply, and asks for the
//! second, which is empty unless the puzzle has rules in words that were not applied.
//!
//! ```text
//! | result or error | 0 | warning | 0 |
//! ```

use std::ffi::{CStr, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use sudokiln_calls::{Code, Fault, Reply};

/// Where to leave a reply. What it holds beforehand is never read.
pub(crate) type ReplyPlace = *mut *const c_char;
/// Where a call leaves its warning.
pub(crate) type Warning = OnceLock<String>;

/// Does `work` so that no panic leaves it, hands over its reply or fault, and returns the code.
///
/// # Safety
/// `place` is null, or valid for writing.
pub(crate) unsafe fn respond(
    place: ReplyPlace,
    work: impl FnOnce(&Warning) -> Result<Reply, Fault>,
) -> c_int {
    let warning = Warning::new();
    let outcome = catch_unwind(AssertUnwindSafe(|| work(&warning))).unwrap_or_else(|panic| {
        let fixed = panic.downcast_ref::<&str>().copied();
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(fixed);
        let message = format_args!("the engine failed: {}", cause.unwrap_or("no reason given"));
        Err(Fault::new(Code::Internal, &message))
    });
    let (code, text) = match outcome {
        Ok(reply) => (0, reply.into_string()),
        Err(fault) => (fault.code as c_int, fault.to_json()),
    };
    if !place.is_null() {
        let both = terminated(text) + &terminated(warning.into_inner().unwrap_or_default());
        // SAFETY: it is not null, so it is a place.
        unsafe { place.write(Box::into_raw(both.into_bytes().into_boxed_slice()).cast()) };
    }
    code
}

/// The text with a zero at its end. A title can hold a zero too, which would end the string early.
fn terminated(text: String) -> String {
    (if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text }) + "\0"
}

/// The second string of a reply.
///
/// # Safety
/// `reply` came from [`respond`], is unchanged, and is not freed while the result is in use.
pub(crate) unsafe fn warning<'a>(reply: *const c_char) -> &'a CStr {
    // SAFETY: the second string starts right after the first.
    unsafe { CStr::from_ptr(reply.add(CStr::from_ptr(reply).count_bytes() + 1)) }
}

/// Frees a reply.
///
/// # Safety
/// `reply` came from [`respond`], is unchanged, and is not used again.
pub(crate) unsafe fn free(reply: *const c_char) {
    // SAFETY: the two strings and their zeros are the whole of the boxed slice.
    unsafe {
        let length = CStr::from_ptr(reply).count_bytes() + warning(reply).count_bytes() + 2;
        drop(Box::from_raw(std::ptr::slice_from_raw_parts_mut(
            reply.cast_mut().cast::<u8>(),
            length,
        )));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut reply = std::ptr::null();
        // SAFETY: `reply` is a place, and is freed once after it was read.
        unsafe {
            assert_eq!(respond(&raw mut reply, |_| panic!("a test")), 11);
            let expected = cr#"{"code":"internal","message":"the engine failed: a test"}"#;
            assert_eq!((CStr::from_ptr(reply), warning(reply)), (expected, c""));
            free(reply);
        }
    }
}
