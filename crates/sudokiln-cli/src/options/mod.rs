//! The options that several commands share.

mod format;
mod names;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use sudokiln::explain::Language;
use sudokiln::format::parse_grids;
use sudokiln::{BoxShape, Variant};

use format::format_names;
pub(crate) use format::{AnyFormat, Medium};
pub(crate) use names::names;

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// How to write the results [default: grid on a terminal, line in a pipe, or by the extension of -o]
    #[arg(long, short, global = true, value_name = "NAME", value_parser = format_names())]
    #[arg(overrides_with = "format")]
    pub(crate) format: Option<AnyFormat>,

    /// Write to a file, which replaces an old one only once it is complete
    #[arg(long, short, global = true, value_name = "FILE", overrides_with = "output")]
    pub(crate) output: Option<PathBuf>,

    /// Use at most this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,

    /// Stop the run after this long, keeping what is finished; without it, only the work on each puzzle is limited [default: about a minute for each puzzle]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,

    /// The language of help, common errors and results in words [default: from the locale]
    #[arg(long, global = true, value_parser = names(Language::ALL, Language::name))]
    pub(crate) lang: Option<Language>,
}

/// The rules of the puzzles to make, or of input that does not state them.
#[derive(Args)]
pub(crate) struct RuleOptions {
    /// The number of rows in a grid, from 4 to 25
    #[arg(long, value_name = "N")]
    pub(crate) size: Option<usize>,

    /// The height and width of the boxes, such as 3x2
    #[arg(long = "box", value_name = "HxW")]
    pub(crate) box_shape: Option<BoxShape>,

    /// Rules beyond rows, columns and boxes; join several with commas
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = names(Variant::ALL, Variant::name))]
    pub(crate) variants: Vec<Variant>,

    /// A custom layout of overlapping grids: the row,column of each grid's top left cell, counted from 0, such as "0,0 3,6"
    #[arg(long, value_name = "ORIGINS", value_parser = parse_grids)]
    pub(crate) grids: Option<Origins>,
}

/// The alias hides the `Vec` from clap, which would otherwise expect one value for each element.
type Origins = Vec<[usize; 2]>;

/// Parses a `NonZero` number. The standard error message speaks of a "non-zero type", so it is
/// replaced.
pub(crate) fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "write a whole number from 1 up")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds, such as 30 or 0.5"),
    }
}
