//! The functions of `include/sudokiln.h`, which says what each does and what its caller owes.

#![allow(unsafe_code, reason = "C passes raw pointers")]

mod process;
mod reply;

use std::borrow::Cow;
use std::ffi::{CStr, c_char, c_int};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use process::{Process, now};
use reply::{ReplyPlace, Warning, respond};
use sudokiln_calls::{Call, Code, Fault, Play};

type Game = Mutex<Play>;
/// Whether it was aborted.
type Signal = AtomicBool;

#[unsafe(no_mangle)]
extern "C" fn sudokiln_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// # Safety
/// Here and below, each pointer is null or valid for its type, and each string ends with a zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_call(
    name: *const c_char,
    input: *const c_char,
    options: *const c_char,
    signal: Option<&Signal>,
    reply: ReplyPlace,
) -> c_int {
    let work = |warning: &Warning| {
        // SAFETY: the caller passes strings or null.
        let [name, input, options] = unsafe { texts([name, input, options])? };
        let call = Call::new(&name, &input, &options)?;
        Process::run(&call, signal, warning, |host| call.answer(host))
    };
    // SAFETY: the caller passes a place or null.
    unsafe { respond(reply, work) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_free(reply: *const c_char) {
    if !reply.is_null() {
        // SAFETY: it came from `respond`, and the caller gives it back once and unchanged.
        unsafe { reply::free(reply) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_rules_warning(reply: *const c_char) -> *const c_char {
    // SAFETY: it is not null, so it came from `respond` and has not been freed.
    let warning = if reply.is_null() { c"" } else { unsafe { reply::warning(reply) } };
    if warning.is_empty() { std::ptr::null() } else { warning.as_ptr() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_game_new(
    puzzle: *const c_char,
    options: *const c_char,
    signal: Option<&Signal>,
    game: *mut *mut Game,
    reply: ReplyPlace,
) -> c_int {
    // SAFETY: the caller owes the same.
    unsafe { start_game(c"new", puzzle, options, signal, game, reply) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_game_load(
    save: *const c_char,
    options: *const c_char,
    signal: Option<&Signal>,
    game: *mut *mut Game,
    reply: ReplyPlace,
) -> c_int {
    // SAFETY: the caller owes the same.
    unsafe { start_game(c"load", save, options, signal, game, reply) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sudokiln_game_call(
    game: Option<&Game>,
    name: *const c_char,
    input: *const c_char,
    options: *const c_char,
    signal: Option<&Signal>,
    reply: ReplyPlace,
) -> c_int {
    let work = |warning: &Warning| {
        let game = game.ok_or_else(|| Fault::invalid(&"the game is NULL"))?;
        // SAFETY: the caller passes strings or null.
        let [name, input, options] = unsafe { texts([name, input, options])? };
        let call = Call::on_game(&name, &input, &options)?;
        call.refuse_spare_option()?;
        Process::run(&call, signal, warning, |host| {
            let reason = "an earlier call on this game failed halfway; load its save";
            let mut game = game.lock().map_err(|_| Fault::new(Code::Internal, &reason))?;
            call.act_on(&mut game, None, host)
        })
    };
    // SAFETY: the caller passes a place or null.
    unsafe { respond(reply, work) }
}

#[unsafe(no_mangle)]
extern "C" fn sudokiln_game_free(game: Option<Box<Game>>) {
    drop(game);
}

#[unsafe(no_mangle)]
extern "C" fn sudokiln_signal_new() -> Box<Signal> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn sudokiln_signal_abort(signal: Option<&Signal>) {
    signal.inspect(|signal| signal.store(true, Relaxed));
}

#[unsafe(no_mangle)]
extern "C" fn sudokiln_signal_free(signal: Option<Box<Signal>>) {
    drop(signal);
}

unsafe fn start_game(
    name: &CStr,
    input: *const c_char,
    options: *const c_char,
    signal: Option<&Signal>,
    place: *mut *mut Game,
    reply: ReplyPlace,
) -> c_int {
    let mut started = std::ptr::null_mut();
    let work = |warning: &Warning| {
        if place.is_null() {
            return Err(Fault::invalid(&"the place for the game is NULL"));
        }
        // SAFETY: the caller passes strings or null.
        let [name, input, options] = unsafe { texts([name.as_ptr(), input, options])? };
        let call = Call::starting_game(&name, &input, &options)?;
        let (game, record) =
            Process::run(&call, signal, warning, |host| call.start_game(Some(now), host))?;
        started = Box::into_raw(Box::new(Mutex::new(game)));
        Ok(record)
    };
    // SAFETY: the caller passes a place or null.
    let code = unsafe { respond(reply, work) };
    if !place.is_null() {
        // SAFETY: it is not null, so it is a place.
        unsafe { place.write(started) };
    }
    code
}

/// Reads a call's name, input and options. Null is empty text.
unsafe fn texts<'a>(pointers: [*const c_char; 3]) -> Result<[Cow<'a, str>; 3], Fault> {
    let [name, input, options] = pointers.map(|pointer| {
        // SAFETY: it is not null, so it is a string that outlives the call.
        if pointer.is_null() { c"" } else { unsafe { CStr::from_ptr(pointer) } }.to_string_lossy()
    });
    // The text is a copy only if bytes that are not UTF-8 had to be replaced.
    let check = |what: &str, text: &Cow<'_, str>| match text {
        Cow::Borrowed(_) => Ok(()),
        Cow::Owned(_) => Err(Fault::invalid(&format_args!("the {what} must be UTF-8"))),
    };
    check("name", &name)?;
    check("input", &input)?;
    if !Call::takes_answers(&name) {
        check("options", &options)?;
    }
    Ok([name, input, options])
}
