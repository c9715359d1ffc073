//! The command line as a whole.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{CommandFactory, Parser};
use sudokiln::explain::Language;

use crate::chinese;
use crate::commands::Command;
use crate::messages::language_of_locale;
use crate::options::Common;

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
  3  out of time or of different puzzles; what was finished is still written";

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
        let arguments = std::env::args_os().map(|argument| {
            // A seed is any text, and must not change.
            let is_seed = std::mem::replace(&mut follows_seed, argument == "--seed");
            if is_seed { argument } else { shield_puzzle(argument) }
        });
        let arguments: Vec<_> = arguments.collect();
        Self::try_parse_from(&arguments).unwrap_or_else(|error| match language_of(&arguments) {
            Language::Chinese => exit_in_chinese(&arguments, error),
            _ => error.exit(),
        })
    }
}

/// The language of a command line that did not parse.
fn language_of(arguments: &[OsString]) -> Language {
    let mut words = arguments.iter().filter_map(|it| it.to_str()).flat_map(|it| it.splitn(2, '='));
    let named = words.find(|&word| word == "--lang").and_then(|_| words.next()?.parse().ok());
    named.unwrap_or_else(language_of_locale)
}

fn exit_in_chinese(arguments: &[OsString], english: clap::Error) -> ! {
    let command = chinese::translate_command(Arguments::command());
    let error = command.try_get_matches_from(arguments).err().unwrap_or(english);
    let text = chinese::translate_usage(&error.render().to_string());
    // A closed stream must not change the exit status.
    drop(match error.use_stderr() {
        true => io::stderr().write_all(text.as_bytes()),
        false => io::stdout().write_all(text.as_bytes()),
    });
    std::process::exit(error.exit_code())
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
