//! `daily`: the same puzzle for everyone on a calendar date.

use clap::Args;
use sudokiln::generate::daily_seed;

use super::generate::Generate;
use crate::run::{Run, Status};

const EXAMPLES: &str = "\
With --seed, the puzzles are a daily series of your own.

Examples:
  sudokiln daily
  sudokiln daily --date 2030-01-31 --difficulty expert";

/// Make the puzzle of the day, which is the same for everyone
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Daily {
    /// The day [default: today on this computer's calendar]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,

    #[command(flatten)]
    generate: Generate,
}

impl Daily {
    pub(super) fn run(mut self, run: &Run) -> anyhow::Result<Status> {
        let today = || {
            let date = jiff::ZonedDateTime::now().date().to_string();
            run.say(format_args!("date: {date}"));
            date
        };
        let seed = &mut self.generate.order.seed;
        *seed = Some(daily_seed(&self.date.unwrap_or_else(today), seed.as_deref())?);
        self.generate.run(run)
    }
}
