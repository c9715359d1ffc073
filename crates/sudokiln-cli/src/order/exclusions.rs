//! Reading the files of earlier puzzles that are to be kept out.

use std::ops::ControlFlow;
use std::path::PathBuf;

use sudokiln::canon::{Key, Seen};
use sudokiln::generate::Request;
use sudokiln::sieve::{Repeats, read_options};

use crate::input::{Batch, Input, Origin};
use crate::run::{Finished, Run};

/// The keys of the files' puzzles. If any is unreadable, it tells the user and gives `None`.
pub(crate) fn read_exclusions(
    paths: &[PathBuf],
    repeats: Repeats,
    request: &Request,
    run: &Run,
) -> Option<Seen> {
    let origins = paths.iter().map(|path| Origin::of(path.as_os_str())).collect();
    let mut input = Input::new(origins, read_options(request), run);
    let (mut excluded, mut is_sound) = (Seen::new(), true);
    let _ = run.schedule(1..=1024).run(
        &mut input,
        |batch| Classes::of(batch, repeats),
        |classes| {
            for key in classes.keys {
                excluded.insert(key);
            }
            is_sound &= classes.fault.inspect(|fault| run.complain(fault)).is_none();
            ControlFlow::Continue(())
        },
    );
    is_sound.then_some(excluded)
}

/// A batch of a file to exclude.
struct Classes {
    keys: Vec<Key>,
    fault: Option<String>,
}

impl Classes {
    fn of(batch: Batch, repeats: Repeats) -> Self {
        // An empty file is allowed, since a list of earlier puzzles starts out empty.
        let fault = batch.fault.as_ref().filter(|fault| !fault.is_empty_input());
        let fault = fault.map(|fault| format!("{}: {fault}", batch.origin()));
        Self { keys: batch.grids().iter().map(|grid| repeats.key(grid)).collect(), fault }
    }
}

impl Finished for Classes {
    fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + self.fault.as_ref().map_or(0, String::len)
    }
}
