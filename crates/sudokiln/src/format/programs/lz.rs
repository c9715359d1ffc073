//! Decompresses lz-string's base64 form, with a limit on the result.
//!
//! The `lz-str` crate, which writes our links, has no such limit: a link of a few kilobytes can
//! stand for gigabytes.

use std::ops::Range;

use crate::format::ReadError;
use crate::format::error::fault;

/// The most UTF-16 code units that a link may stand for.
const MAX_UNITS: usize = 1 << 20;

/// The value of a base64 character. Links get damaged in known ways, such as a space for a plus.
fn sextet(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

pub(crate) fn decompress(payload: &str) -> Result<String, ReadError> {
    let damaged = || fault!(Malformed, "the link is damaged or cut short");
    let sextets = payload.bytes().map_while(sextet);
    let mut bits =
        sextets.flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut read = |count: u32| {
        (0..count).try_fold(0, |code, at| Some(code | bits.next()? << at)).ok_or_else(damaged)
    };

    // Codes 0 and 1 introduce a new character of 8 or 16 bits, and 2 ends the text. Every higher
    // code stands for a phrase, which is stored as a range of the text so far.
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let highest_code = phrases.len() - usize::from(previous.is_none());
        let start = text.len();
        match (read(highest_code.ilog2() + 1)?, &previous) {
            (code @ (0 | 1), _) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            (2, _) => return Ok(String::from_utf16_lossy(&text)),
            (code, _) if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            (code, Some(previous)) if code == phrases.len() => {
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            _ => return Err(damaged()),
        }
        if text.len() > MAX_UNITS {
            return Err(fault!(TooLarge, "the link unpacks to more than {MAX_UNITS} characters"));
        }
        phrases.extend(previous.map(|previous| previous.start..previous.end + 1));
        previous = Some(start..text.len());
    }
}
