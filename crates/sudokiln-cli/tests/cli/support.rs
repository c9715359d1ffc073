//! Running the binary, and puzzles for it to work on.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

pub(crate) const SMALL: &str = "1..4.4....1.2..3";
pub(crate) const MEDIUM: &str =
    "3..7.9.....78..5..4..2....6..36..7.96.9....282.8..74.5..4..5..7....6...........4.";
pub(crate) const EASY: &str =
    "....8.1.4.5....3....72..9....2.54.....8.1.....74.....8....4...5.....9...1..723...";
/// Rated 9.1.
pub(crate) const HARDEST: &str =
    "3.....1.9.89..5.....5.7..6.7...3.8.....4...7..9..28....6..4...2..2........16..5..";
/// Its four blanks can swap their digits.
pub(crate) const NEARLY_FULL: &str =
    "85.2379.673914625862.8953.7385612479297458631146973825913764582462581793578329164";
/// It needs a uniqueness technique, and its solution has several rectangles of two digits that only
/// a given corner keeps from swapping.
pub(crate) const RECTANGLE: &str =
    "8...379.....14...8..48..3.....6...79..7...6..14...3.....3..45..4...81.....832...4";

/// Only a hang takes this long.
pub(crate) const HANG: Duration = Duration::from_secs(60);

/// The binary with `arguments`, split at spaces, in an English locale.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokiln"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C");
    command
}

/// What a finished run left.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) errors: String,
}

pub(crate) fn finish(command: Command, input: &str) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).timeout(HANG).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("it should end by itself");
    Ran { status, out: text(output.stdout), errors: text(output.stderr) }
}

pub(crate) fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}

pub(crate) fn feed(arguments: &str, input: &str) -> Ran {
    finish(command(arguments), input)
}

impl Ran {
    #[track_caller]
    pub(crate) fn ends(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in the output of {self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn complains(self, text: &str) -> Self {
        assert!(self.errors.contains(text), "no {text:?} in the errors of {self:#?}");
        self
    }

    pub(crate) fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn record(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// The output of a run that must succeed.
#[track_caller]
pub(crate) fn out(arguments: &str) -> String {
    run(arguments).ends(0).out
}

/// A scratch folder to run in.
pub(crate) struct Folder(tempfile::TempDir);

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        folder
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(self.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        finish(self.command(arguments), "")
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name();
        let names = fs::read_dir(self.path()).unwrap().map(name);
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// Whether `solution` completes a classic 9x9 `puzzle`, judged without the library.
pub(crate) fn completes(puzzle: &str, solution: &str) -> bool {
    let digits = solution.as_bytes();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    digits.len() == 81
        && digits.iter().all(|digit| (b'1'..=b'9').contains(digit))
        && puzzle.bytes().zip(digits).all(|(given, &digit)| given == b'.' || given == digit)
        && (0..81).all(|a| (0..a).all(|b| !sees(a, b) || digits[a] != digits[b]))
}

/// The same 9x9 puzzle transposed, with its digits reversed.
pub(crate) fn disguise(puzzle: &str) -> String {
    let relabel = |symbol: u8| if symbol == b'.' { '.' } else { char::from(b'9' + b'1' - symbol) };
    (0..81).map(|cell| relabel(puzzle.as_bytes()[cell % 9 * 9 + cell / 9])).collect()
}

/// A 9x9 line with these symbols in these cells, and `line` elsewhere.
pub(crate) fn with(line: &str, changes: &[(usize, u8)]) -> String {
    let mut bytes = line.as_bytes().to_vec();
    changes.iter().for_each(|&(cell, symbol)| bytes[cell] = symbol);
    String::from_utf8(bytes).unwrap()
}

pub(crate) fn empty() -> String {
    ".".repeat(81)
}

pub(crate) fn solution(puzzle: &str) -> String {
    out(&format!("solve {puzzle}")).trim().to_owned()
}
