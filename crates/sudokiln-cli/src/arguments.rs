//! The command line as a whole, and the options that every command shares.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Parser};
use sudokiln::explain::Language;
use sudokiln::format::Format;
use sudokiln::{BoxShape, UnknownName, Variant};

use crate::commands::Command;
use crate::printing::Medium;

const AFTER_HELP: &str = "\
Examples:
  sudokiln generate                                   one medium puzzle
  sudokiln generate -n 50 --difficulty hard -o hard.csv
  sudokiln solve puzzles.txt
  sudokiln generate --seed 42 | sudokiln explain

Exit status:
  0  done
  1  some input was unreadable or had no single solution
  2  a wrong or impossible request
  3  out of time; what was finished is still written";

/// Generate, solve, rate and explain Sudoku puzzles of every size
#[derive(Parser)]
#[command(name = "sudokiln", version, after_help = AFTER_HELP, max_term_width = 100)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) common: Common,
}

impl Arguments {
    /// Reads the process's arguments, or exits with help or an error.
    pub(crate) fn read() -> Self {
        let mut follows_seed = false;
        Self::parse_from(std::env::args_os().map(|argument| {
            // A seed is any text, and must not change.
            let is_seed = std::mem::replace(&mut follows_seed, argument == "--seed");
            if is_seed { argument } else { shield_puzzle(argument) }
        }))
    }
}

/// Puts a space before a puzzle whose first blank is a dash, so that it is not taken for an option.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_cell = |byte: u8| matches!(byte, b'-' | b'0'..=b'9' | b'A'..=b'Y' | b' ' | b'\n');
    match argument.to_str() {
        Some(text) if text.len() >= 16 && text.starts_with('-') && text.bytes().all(is_cell) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// How to write the results [default: grid on a terminal, line in a pipe, or by the extension of -o]
    #[arg(long, short, global = true, value_name = "NAME", value_parser = format_names())]
    pub(crate) format: Option<AnyFormat>,

    /// Write to a file, which replaces an old one only once it is complete
    #[arg(long, short, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// Use at most this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,

    /// End the whole run after this long, keeping what is finished [default: about a minute for each puzzle]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,

    /// The language of results in words [default: from the locale]
    #[arg(long, global = true, value_parser = names(Language::ALL, Language::name))]
    pub(crate) lang: Option<Language>,
}

/// A format of text, or one of those that only `render` and `book` write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnyFormat {
    Text(Format),
    Drawn(Medium),
}

impl AnyFormat {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Drawn(medium) => medium.name(),
        }
    }

    /// The format for a command that writes text.
    pub(crate) fn text(self) -> anyhow::Result<Format> {
        let Self::Text(format) = self else {
            anyhow::bail!(
                "this command writes no {}; pass its puzzles to `render` or `book`",
                self.name()
            )
        };
        Ok(format)
    }
}

/// The rules of the puzzles to make, or of input that does not state them.
#[derive(Args)]
pub(crate) struct RuleOptions {
    /// The number of rows, from 4 to 25
    #[arg(long, value_name = "N")]
    pub(crate) size: Option<usize>,

    /// The height and width of the boxes, such as 3x2
    #[arg(long = "box", value_name = "HxW")]
    pub(crate) box_shape: Option<BoxShape>,

    /// Rules beyond rows, columns and boxes; join several with commas
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = names(Variant::ALL, Variant::name))]
    pub(crate) variants: Vec<Variant>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds, such as 30 or 0.5"),
    }
}

/// Parses one of the library's named values, and offers the names to help and completions.
#[derive(Clone)]
pub(crate) struct Names<T: 'static> {
    values: &'static [T],
    name: fn(T) -> &'static str,
    parse: fn(&str) -> Result<T, UnknownName>,
}

pub(crate) fn names<T: FromStr<Err = UnknownName>>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> Names<T> {
    Names { values, name, parse: T::from_str }
}

/// `text` is another name for `grid`, the format for people, since some commands draw no grid.
fn format_names() -> Names<AnyFormat> {
    static ALL: LazyLock<Vec<AnyFormat>> = LazyLock::new(|| {
        let texts = Format::ALL.iter().copied().map(AnyFormat::Text);
        texts.chain(Medium::ALL.map(AnyFormat::Drawn)).collect()
    });
    let parse = |name: &str| match Medium::named(name) {
        Some(medium) => Ok(AnyFormat::Drawn(medium)),
        None if name == "text" => Ok(AnyFormat::Text(Format::Grid)),
        None => name.parse().map(AnyFormat::Text),
    };
    Names { values: &ALL, name: AnyFormat::name, parse }
}

impl<T: Copy + Send + Sync> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(|&value| PossibleValue::new((self.name)(value)))))
    }
}
