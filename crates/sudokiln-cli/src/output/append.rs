//! `--append`: finds where new items go in an existing file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use anyhow::ensure;

use super::Style;

/// How many bytes are read at each end of the file, which is more than any header or footer has.
const REACH: u64 = 1 << 12;

/// Where the items of an existing document end, and new ones are joined on.
pub(super) struct Seam {
    /// The length to cut the file to, which removes its footer. It is `None` if the format has no
    /// footer.
    length: Option<u64>,
    lacks_line_break: bool,
}

impl Seam {
    /// Checks that `file` has this style's header and footer. It returns `None` for an empty file,
    /// and for a header and footer without items, in which case it empties the file.
    pub(super) fn find(mut file: &File, style: &Style) -> anyhow::Result<Option<Self>> {
        let (format, writer, length) = (style.format(), style.writer(), file.metadata()?.len());
        ensure!(format.holds_many(), "{format} holds one puzzle a file");
        if length == 0 {
            return Ok(None);
        }
        let (mut first, mut tail) = (Vec::new(), Vec::new());
        BufReader::new(file.take(REACH)).read_until(b'\n', &mut first)?;
        file.seek(SeekFrom::Start(length.saturating_sub(REACH)))?;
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
            return Ok(Some(Self { length: None, lacks_line_break: !tail.ends_with(b"\n") }));
        }
        ensure!(tail.ends_with(footer.as_bytes()), "it does not end as {format} does");
        let length = length - footer.len() as u64;
        if length <= header.len() as u64 {
            file.set_len(0)?;
            return Ok(None);
        }
        Ok(Some(Self { length: Some(length), lacks_line_break: false }))
    }

    /// Removes the footer or adds the missing line break, so that an item can follow.
    pub(super) fn open(self, mut file: &File) -> io::Result<()> {
        self.length.map_or(Ok(()), |length| file.set_len(length))?;
        file.write_all(if self.lacks_line_break { b"\n" } else { b"" })
    }
}
