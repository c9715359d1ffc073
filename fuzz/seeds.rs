//! Starts the corpus with puzzles of several kinds in every format.

// The instrumented library calls libFuzzer's hooks, so this program must link it too.
use libfuzzer_sys as _;
use sudokiln::format::{Format, ReadOptions, parse, write};

const PUZZLES: [&str; 6] = [
    "Title\n....8.1.4.5....3....72..9....2.54.....8.1.....74.....8....4...5.....9...1..723...",
    "1..4.4....1.2..3",
    "3x2:c2a3_2b5g4_1g5b6_3a1c",
    "5jx:d1e5a3a4e2d,a_b_a___aaadbeb_ab",
    "2x2k:p,_a_a_a_ca_____b_,4_7a9a3b6_3c8b",
    "3x4:12z1z11z2z10z3h",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("name the corpus folder")?;
    for (number, puzzle) in PUZZLES.iter().enumerate() {
        let record = parse(puzzle, &ReadOptions::default())?.record();
        for &format in Format::ALL {
            if let Ok(text) = write(&record, format) {
                std::fs::write(format!("{folder}/{format}-{number}"), text)?;
            }
        }
    }
    Ok(())
}
