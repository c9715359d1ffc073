//! Bytes become text: `encoding_rs_io` follows a byte-order mark, and `chardetng` names the
//! encoding of anything else that is not UTF-8.

use std::borrow::Cow;
use std::io::Read;

#[cfg(feature = "encodings")]
pub(crate) type Unmarked<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;
#[cfg(not(feature = "encodings"))]
pub(crate) type Unmarked<R> = R;

/// The stream as UTF-8 if it starts with a byte-order mark, and else as it is.
pub(crate) fn follow_mark<R: Read>(source: R) -> Unmarked<R> {
    #[cfg(feature = "encodings")]
    let source = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    source
}

/// Decodes the lines of one stream. Each line that is not UTF-8 is fed to the detector, so its
/// guess improves as reading goes on.
#[derive(Default)]
pub(crate) struct Decoder {
    pub(crate) expects_chinese: bool,
    #[cfg(feature = "encodings")]
    detector: Option<Box<chardetng::EncodingDetector>>,
}

impl Decoder {
    /// Decodes whole lines, and removes byte-order marks and NULs. `None` if the bytes are ASCII
    /// without NULs, and so need no change.
    pub(crate) fn decode(&mut self, lines: &[u8]) -> Option<String> {
        if lines.is_ascii() && memchr::memchr(0, lines).is_none() {
            return None;
        }
        let lines = lines.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        let text =
            lines.map(|line| str::from_utf8(line).map_or_else(|_| self.legacy(line), Cow::from));
        Some(text.map(|line| line.trim_start_matches('\u{feff}').replace('\0', "")).collect())
    }

    #[cfg(feature = "encodings")]
    fn legacy<'a>(&mut self, line: &'a [u8]) -> Cow<'a, str> {
        use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
        let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        let detector = self.detector.get_or_insert_with(new);
        detector.feed(line, false);
        let country = self.expects_chinese.then_some(&b"cn"[..]);
        detector.guess(country, Utf8Detection::Deny).decode_without_bom_handling(line).0
    }

    #[cfg(not(feature = "encodings"))]
    fn legacy<'a>(&mut self, line: &'a [u8]) -> Cow<'a, str> {
        String::from_utf8_lossy(line)
    }
}
