//! SumoCue's line for killers and jigsaws.
//!
//! After `SumoCueV1`, each cell is `=` and the sum of the cage that it starts (0 for none), or `+`
//! and the number of that first cell. In a jigsaw, `J` and its region follow.

use crate::Cage;
use crate::format::ReadError;
use crate::format::error::{excerpt, fault};
use crate::format::rules::maps;
use crate::format::symbols::size_of;
use crate::format::unchecked::Unchecked;

pub(crate) fn read(line: &str) -> Option<Result<Unchecked, ReadError>> {
    line.strip_prefix("SumoCueV1").map(cells)
}

fn cells(text: &str) -> Result<Unchecked, ReadError> {
    let (mut heads, mut sums, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    let mut codes = text.split(['=', '+']);
    let refuse = |code| fault!(Malformed, "{} is no cell of SumoCue's", excerpt(code));
    codes.next().filter(|start| !start.is_empty()).map_or(Ok(()), |start| Err(refuse(start)))?;
    for (cell, (sign, code)) in text.matches(['=', '+']).zip(codes).enumerate() {
        let mut numbers = code.splitn(2, 'J').map(|it| it.parse::<u8>().map_err(|_| refuse(code)));
        let number = numbers.next().unwrap_or(Ok(0))?;
        regions.extend(numbers.next().transpose()?.map(u32::from));
        let head = if sign == "=" { Some(&cell) } else { heads.get(usize::from(number)) };
        heads.push(*head.ok_or_else(|| refuse(code))?);
        sums.push(number);
    }
    size_of(heads.len(), Some(9))?;
    // If every cage has one cell, the puzzle is no killer, and the sums are its givens.
    let is_killer = text.contains('+');
    let mut puzzle = Unchecked::new(if is_killer { vec![0; 81] } else { sums.clone() });
    for cells in maps::cells_by_label(&heads).into_iter().filter(|_| is_killer) {
        match sums[cells[0].index()] {
            0 => puzzle.rules.add_group(cells),
            sum => puzzle.rules.cages.push(Cage { sum: sum.into(), cells }),
        }
    }
    puzzle.rules.set_regions(regions);
    Ok(puzzle)
}
