//! `--append`: finds where new items go in an existing file.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::ensure;

use super::Style;

/// How many bytes are read at each end of the file, which is more than any header or footer has.
const END_BYTES: u64 = 1 << 12;

/// Where the items of an existing document end, and new ones are joined on.
pub(super) struct AppendPoint {
    /// The length to cut the file to, which removes its footer. It is `None` if the format has no
    /// footer.
    length: Option<u64>,
    lacks_line_break: bool,
    /// Whether the document is only a header and a footer. It is then cut to nothing, and written
    /// as a new one.
    is_itemless: bool,
}

impl AppendPoint {
    /// Checks that `file` has this style's header and footer. It returns `None` for an empty file.
    /// It writes nothing, since the run may yet be refused.
    pub(super) fn find(mut file: &File, style: &Style) -> anyhow::Result<Option<Self>> {
        let (format, writer, length) = (style.format(), style.writer(), file.metadata()?.len());
        ensure!(format.holds_many(), "{format} holds one puzzle a file");
        if length == 0 {
            return Ok(None);
        }
        let (mut first, mut tail) = (Vec::new(), Vec::new());
        BufReader::new(file.take(END_BYTES)).read_until(b'\n', &mut first)?;
        file.seek(SeekFrom::Start(length.saturating_sub(END_BYTES)))?;
        file.read_to_end(&mut tail)?;
        ensure!(!tail.contains(&0), "it is not UTF-8 text");
        let (header, footer) = (writer.header(), writer.footer());
        let first = String::from_utf8_lossy(&first);
        ensure!(
            header
                .lines()
                .next()
                .is_none_or(|line| line == first.trim_matches(['\u{feff}', '\r', '\n'])),
            "it does not start as this run's {format} would"
        );
        if footer.is_empty() {
            let lacks_line_break = !tail.ends_with(b"\n");
            return Ok(Some(Self { length: None, lacks_line_break, is_itemless: false }));
        }
        ensure!(tail.ends_with(footer.as_bytes()), "it does not end as {format} does");
        let length = length - footer.len() as u64;
        let is_itemless = length <= header.len() as u64;
        let length = Some(if is_itemless { 0 } else { length });
        Ok(Some(Self { length, lacks_line_break: false, is_itemless }))
    }

    /// Whether the new items continue a document, instead of starting one.
    pub(super) fn continues_document(&self) -> bool {
        !self.is_itemless
    }

    /// Removes the footer or adds the missing line break, so that an item can follow.
    pub(super) fn open(&self, mut file: &File) -> io::Result<()> {
        self.length.map_or(Ok(()), |length| file.set_len(length))?;
        file.write_all(if self.lacks_line_break { b"\n" } else { b"" })
    }
}

/// The path of the file, if `--append` had to create it. Dropping this deletes that file while it is
/// still empty, so that a refused run leaves nothing behind.
pub(super) struct NewFile(pub(super) Option<PathBuf>);

impl NewFile {
    pub(super) fn keep(&mut self) {
        self.0 = None;
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        if let Some(path) = &self.0
            && path.metadata().is_ok_and(|data| data.len() == 0)
        {
            drop(fs::remove_file(path));
        }
    }
}
