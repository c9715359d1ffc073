//! The commands, one to a file.

mod book;
mod candidates;
mod canon;
mod check;
mod completions;
mod convert;
mod count;
mod daily;
mod dedupe;
mod explain;
mod generate;
mod hint;
mod minimize;
mod rate;
mod render;
mod score;
mod solve;
mod techniques;
mod transform;

use clap::Subcommand;

use crate::run::{Run, Status};

#[derive(Subcommand)]
pub(crate) enum Command {
    Generate(generate::Generate),
    Daily(Box<daily::Daily>),
    Solve(solve::Solve),
    Count(count::Count),
    Check(check::Check),
    Candidates(candidates::Candidates),
    Minimize(minimize::Minimize),
    Rate(rate::Rate),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Score(score::Score),
    Transform(transform::Transform),
    Convert(convert::Convert),
    Canon(canon::Canon),
    Dedupe(dedupe::Dedupe),
    Render(render::Render),
    Book(Box<book::Book>),
    Techniques(techniques::Techniques),
    Completions(completions::Completions),
}

impl Command {
    /// Runs the command. An `Err` ends the process with [`Status::WrongRequest`].
    pub(crate) fn run(self, run: &Run) -> anyhow::Result<Status> {
        match self {
            Self::Generate(command) => command.run(run),
            Self::Daily(command) => command.run(run),
            Self::Solve(command) => command.run(run),
            Self::Count(command) => command.run(run),
            Self::Check(command) => command.run(run),
            Self::Candidates(command) => command.run(run),
            Self::Minimize(command) => command.run(run),
            Self::Rate(command) => command.run(run),
            Self::Hint(command) => command.run(run),
            Self::Explain(command) => command.run(run),
            Self::Score(command) => command.run(run),
            Self::Transform(command) => command.run(run),
            Self::Convert(command) => command.run(run),
            Self::Canon(command) => command.run(run),
            Self::Dedupe(command) => command.run(run),
            Self::Render(command) => command.run(run),
            Self::Book(command) => command.run(run),
            Self::Techniques(command) => command.run(run),
            Self::Completions(command) => command.run(run),
        }
    }
}
