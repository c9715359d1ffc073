//! The `sudoku` crate as a peer, with the calling convention of `bench/README.md`.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::ExitCode;

use sudoku::{Sudoku, Symmetry};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["count", path] => each_puzzle(path, |puzzle| {
            output.write_all(&[b'0' + puzzle.solutions_count_up_to(2) as u8, b'\n'])
        })?,
        ["solve", path] => each_puzzle(path, |puzzle| match puzzle.solution() {
            Some(solution) => writeln!(output, "{}", &*solution.to_str_line()),
            None => writeln!(output, "not unique"),
        })?,
        ["minimal", count] => {
            for _ in 0..count.parse()? {
                let puzzle = Sudoku::generate_with_symmetry(Symmetry::None);
                writeln!(output, "{}", &*puzzle.to_str_line())?;
            }
        }
        _ => return Ok(ExitCode::from(2)),
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn each_puzzle(path: &str, mut answer: impl FnMut(Sudoku) -> io::Result<()>) -> Outcome {
    let mut input = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut line = [0; 82];
    while !input.fill_buf()?.is_empty() {
        io::Read::read_exact(&mut input, &mut line)?;
        answer(Sudoku::from_bytes(std::array::from_fn(|cell| line[cell].saturating_sub(b'0')))?)?;
    }
    Ok(())
}
