//! Feeds arbitrary bytes to the reader. It must not panic or hang, must yield at least one item,
//! and must give the same items however the input is split into reads. What it reads must survive a
//! round trip through any format that can hold it.

#![no_main]

use std::io::{Read, Result};

use sudokiln::Variant;
use sudokiln::canon::{Key, canonical};
use sudokiln::format::{Entry, Format, ReadErrorKind, ReadOptions, Reader, Symbols, parse, write};

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The options are derived from the input's length, not its bytes, so that a corpus entry is an
    // ordinary puzzle file.
    let choice = input.len();
    let mut options = ReadOptions::default();
    match choice % 16 {
        0 => options.symbols = Some(Symbols::ALL[choice / 16 % Symbols::ALL.len()]),
        1 => options.from = Some(Format::ALL[choice / 16 % Format::ALL.len()]),
        2 => options.size = Some(choice / 16 % 27),
        _ => {}
    }
    let step = if choice % 16 == 3 { 7 } else { usize::MAX };
    let items: Vec<_> = Reader::new(Trickle(input, step), &options).collect();
    assert!(!items.is_empty());
    if step != usize::MAX {
        assert!(
            Reader::new(input, &options).eq(items.iter().cloned()),
            "pauses changed the results"
        );
    }
    if let Some(entry) = items.iter().flatten().next() {
        round_trip(entry, Format::ALL[choice % Format::ALL.len()]);
        assert_eq!(Key::class(&canonical(&entry.grid)), Key::class(&entry.grid));
    }
});

fn round_trip(entry: &Entry, format: Format) {
    let rules = entry.grid.rules();
    let Ok(text) = write(&entry.record(), format) else { return };
    let mut options = ReadOptions::default();
    if !format.keeps(rules) {
        (options.box_shape, options.variants) = (rules.box_shape(), rules.variants().to_vec());
    }
    options.size = Some(rules.size());
    let has_candidates = matches!(format, Format::Pencilmarks | Format::Sukaku | Format::Sdx);
    let is_sukaku = |it: &Entry| it.grid.rules().has(Variant::Pencilmark);
    match parse(&text, &options) {
        // These formats do not tell a Sukaku's clues from notes, so only the givens must survive.
        Ok(back) if has_candidates && (is_sukaku(entry) || is_sukaku(&back)) => {
            let mut cells = entry.grid.values().iter().zip(back.grid.values());
            assert!(cells.all(|(&given, &read)| given == 0 || given == read), "{format}:\n{text}");
        }
        Ok(back) => assert_eq!(back.grid, entry.grid, "{format}:\n{text}"),
        // A large grid with only letters needs its symbols named.
        Err(error) if error.kind() == ReadErrorKind::Ambiguous && rules.size() > 9 => {}
        // A setter's text that names a rule which we lack is refused, whoever wrote the file.
        Err(error)
            if error.kind() == ReadErrorKind::Unsupported && entry.rules_warning().is_some() => {}
        Err(error) => panic!("{format}: {error}\n{text}"),
    }
}
