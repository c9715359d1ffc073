//! The `sudokiln` command: arguments, files, threads and progress around the library.

mod arguments;
mod chinese;
mod commands;
mod fields;
mod input;
mod messages;
mod options;
mod order;
mod output;
mod printing;
mod run;
mod task;

use std::process::ExitCode;

use anyhow::ensure;
use sudokiln::results::Backend;

use arguments::Arguments;
use run::{Run, Status};

fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::read();
    let run = Run::start(common);
    let status = check_backend().and_then(|()| command.run(&run)).unwrap_or_else(|error| {
        run.complain(format_args!("{error:#}"));
        Status::WrongRequest
    });
    run.end();
    ExitCode::from(status as u8)
}

/// Refuses a `SUDOKILN_BACKEND` that cannot be used. The library would fall back to the best back
/// end, and a benchmark would then measure the wrong one.
fn check_backend() -> anyhow::Result<()> {
    let asked = std::env::var_os("SUDOKILN_BACKEND").unwrap_or_default();
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    ensure!(
        asked.is_empty() || names.iter().any(|&name| asked == name),
        "SUDOKILN_BACKEND: this processor has no back end \"{}\"; choose from {}",
        asked.to_string_lossy(),
        names.join(", ")
    );
    Ok(())
}
