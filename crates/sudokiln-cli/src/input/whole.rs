//! Reading a small input, such as a plan or a pattern, into memory, with a limit on its size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::ensure;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::run::Run;

/// Far more than a plan, or one grid in any format, takes.
pub(crate) const MOST_TEXT_BYTES: u64 = 1 << 20;

pub(crate) fn read_file(path: &Path, most_bytes: u64) -> anyhow::Result<Vec<u8>> {
    read_whole(File::open(path)?, most_bytes)
}

pub(crate) fn read_whole(source: impl Read, most_bytes: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, "it is larger than {} MB", most_bytes >> 20);
    Ok(bytes)
}

/// Reads text in any encoding. A byte-order mark decides which, and otherwise it is guessed.
pub(crate) fn read_text(source: impl Read, run: &Run) -> anyhow::Result<String> {
    let bytes = read_whole(source, MOST_TEXT_BYTES)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let country = run.is_chinese().then_some(&b"cn"[..]);
    Ok(detector.guess(country, Utf8Detection::Allow).decode(&bytes).0.into_owned())
}
