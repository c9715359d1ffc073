//! The options that decide which generated puzzles are skipped.

use sudokiln::Stopped;
use sudokiln::canon::{Key, Seen};
use sudokiln::format::{ReadErrorKind, Reader};
use sudokiln::generate::Request;
use sudokiln::sieve::{self, Repeats};

use crate::{Fault, Host};

/// A text of puzzles to exclude, after the name of its file if it has one.
pub type Source<'a> = (Option<&'a str>, &'a [u8]);

/// The meaning of the options `distinct` and `repeats`.
pub fn repeats(distinct: bool, repeats: bool) -> Result<Repeats, Fault> {
    match (distinct, repeats) {
        (true, true) => {
            Err(Fault::invalid(&"distinct skips the repeats that repeats would keep; choose one"))
        }
        (true, false) => Ok(Repeats::Distinct),
        (false, true) => Ok(Repeats::Kept),
        (false, false) => Ok(Repeats::Usual),
    }
}

/// The keys of the puzzles in `sources`, which are read under the rules of `request`.
pub fn excluded(
    sources: &[Source<'_>],
    request: &Request,
    repeats: Repeats,
    host: &dyn Host,
) -> Result<Seen, Fault> {
    let mut keys = Seen::new();
    each_key(sources, request, repeats, host, &mut |key| _ = keys.insert(key))?;
    Ok(keys)
}

/// Like [`excluded`], but passes each key to `take`. A source may be empty.
pub fn each_key(
    sources: &[Source<'_>],
    request: &Request,
    repeats: Repeats,
    host: &dyn Host,
    take: &mut dyn FnMut(Key),
) -> Result<(), Fault> {
    let options = sieve::read_options(request);
    for &(name, text) in sources {
        for (place, entry) in Reader::new(text, &options).enumerate() {
            match entry {
                _ if place % 256 == 255 && host.must_stop() => {
                    return Err(Stopped::Cancelled.into());
                }
                Ok(entry) => take(repeats.key(&entry.grid)),
                Err(error) if error.kind() == ReadErrorKind::Empty => {}
                Err(error) => {
                    return Err(name
                        .iter()
                        .fold(error.into(), |fault, name| Fault::within(fault, name)));
                }
            }
        }
    }
    Ok(())
}
