//! What an `INPUT` argument stands for: standard input, a file, or a puzzle typed in place.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::pipe::Pipe;
use crate::run::Stop;

/// The cells of the smallest grid.
const SHORTEST_PUZZLE: usize = 16;

#[derive(Clone)]
pub(crate) enum Origin {
    Standard,
    File(PathBuf),
    Typed(String),
}

impl Origin {
    /// Classifies an argument. If it could be a puzzle but a file of that name exists, it is the
    /// file.
    pub(crate) fn of(argument: &OsStr) -> Self {
        // Windows ignores trailing dots in a name, so a grid of only dots would exist there as the
        // current folder.
        let is_empty_grid = |text: &str| text.len() > 2 && text.bytes().all(|it| it == b'.');
        let exists = |text: &str| !is_empty_grid(text) && Path::new(text).exists();
        match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if !exists(text) && !looks_like_path(text) => {
                // Remove the space that `shield_puzzle` put before a leading dash.
                let shielded = text.strip_prefix(' ').filter(|rest| rest.starts_with('-'));
                Self::Typed(shielded.unwrap_or(text).to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    /// Its name in messages, when it is the input at `place`, counted from 1.
    pub(crate) fn name(&self, place: usize) -> String {
        match self {
            Self::Standard => "standard input".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Typed(_) => format!("argument {place}"),
        }
    }

    /// Opens it, and tells whether reading may have to wait.
    pub(crate) fn open(&self, stop: &Stop) -> io::Result<(Box<dyn Read + Send>, bool)> {
        Ok(match self {
            Self::Typed(text) => (Box::new(Cursor::new(text.clone())), false),
            Self::Standard if is_regular(&Handle::stdin()) => (Box::new(io::stdin()), false),
            Self::Standard => (Box::new(Pipe::start(|| Ok(io::stdin()), stop)?), true),
            Self::File(path) if path.metadata()?.is_file() => (Box::new(File::open(path)?), false),
            Self::File(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Self::File(path) => {
                let path = path.clone();
                (Box::new(Pipe::start(move || File::open(path), stop)?), true)
            }
        })
    }

    /// Whether it reads the regular file at `path`.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        let own = match self {
            Self::Standard => Handle::stdin(),
            Self::File(own) if own.is_file() => Handle::from_path(own),
            _ => return false,
        };
        path.is_file() && own.is_ok_and(|own| Handle::from_path(path).is_ok_and(|file| file == own))
    }

    /// The number of its lines, unless counting would consume the input, as with a pipe.
    pub(crate) fn count_lines(&self) -> Option<u64> {
        let mut file = match self {
            Self::Typed(text) => return Some(text.lines().count() as u64),
            Self::File(path) if path.is_file() => BufReader::new(File::open(path).ok()?),
            _ => return None,
        };
        let mut lines = 0;
        while file.skip_until(b'\n').ok()? > 0 {
            lines += 1;
        }
        Some(lines)
    }
}

fn is_regular(handle: &io::Result<Handle>) -> bool {
    handle.as_ref().is_ok_and(|handle| handle.as_file().metadata().is_ok_and(|data| data.is_file()))
}

/// Tells a mistyped file name from a mistyped puzzle, so that each gets the error that helps.
fn looks_like_path(text: &str) -> bool {
    if text.contains("://") || text.contains(['\n', '{', '[', '<', '?', '=', '…']) {
        return false;
    }
    let is_cell = |symbol: char| symbol.is_ascii_digit() || ".-_*xX".contains(symbol);
    let (length, cells) = (text.chars().count(), text.chars().filter(|&c| is_cell(c)).count());
    let is_word = |part: &str| part.len() > 1 && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let has_extension = text.rsplit_once('.').is_some_and(|(_, last)| is_word(last));
    let is_solo_id = text.starts_with(|first: char| first.is_ascii_digit()) && text.contains(':');
    let is_mostly_words = text.is_ascii() && cells * 3 < length && !is_solo_id;
    match length {
        0 => false,
        1..SHORTEST_PUZZLE => cells < length && !is_solo_id,
        SHORTEST_PUZZLE..81 => has_extension || is_mostly_words,
        _ => text.contains(['/', '\\']) && (has_extension || is_mostly_words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_are_told_from_puzzles() {
        for name in ["puzzles", "17.txt", "2024-01-01-2024-12-31.sdm", "folder/of/many/puzzles"] {
            assert!(looks_like_path(name), "{name}");
        }
        let large = "A.BC.DEFG.HIJ.KL".repeat(16);
        for puzzle in ["", "123", "1..4.4....1.2..3", "2x2:1b4a4d1a2b3", "[[1,0]]", &large] {
            assert!(!looks_like_path(puzzle), "{puzzle}");
        }
    }
}
