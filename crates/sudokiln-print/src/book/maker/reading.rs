//! Reading the files of puzzles that a plan names: those to print, and those to keep out.

use sudokiln::canon::Seen;
use sudokiln::explain::Language;
use sudokiln::format::{ReadErrorKind, ReadOptions, Reader};
use sudokiln::sieve::Repeats;
use sudokiln::{Limit, Puzzle};

use super::stock::{Stocked, check_count};
use super::{Cause, Maker, Refusal, Stock};
use crate::PrintError;

impl Maker {
    /// Adds the puzzles of the plan's `exclude` files to those `excluded`.
    pub(super) fn read_exclusions(
        &self,
        mut options: ReadOptions,
        excluded: &mut Seen,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Refusal> {
        options.expect_chinese = self.plan.design.lang == Language::Chinese;
        for (name, bytes) in self.plan.exclude.iter().zip(&self.exclusions) {
            for entry in Reader::new(&bytes[..], &options) {
                match entry {
                    _ if stop() => return Err(PrintError::Cancelled.into()),
                    Ok(entry) => drop(excluded.insert(Repeats::Book.key(&entry.grid))),
                    // An empty file is fine: before the first book there is nothing to exclude.
                    Err(error) if error.kind() == ReadErrorKind::Empty => {}
                    Err(error) => {
                        return Err(Refusal::new(
                            Cause::Puzzles,
                            "exclude",
                            format_args!("{name}: {error}"),
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// Takes the puzzles of a section from its file, and adds them to those `met`.
    pub(super) fn read_section(
        &self,
        at: usize,
        bytes: &[u8],
        met: &mut Seen,
        stock: &mut Stock,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Refusal> {
        let (section, wanted) = (&self.plan.sections[at], self.count_of(at));
        let (name, request) = (section.file.as_deref().unwrap_or_default(), &section.request);
        let refuse = |field, reason: String| {
            Refusal::new(Cause::Puzzles, field, format_args!("{name}: {reason}"))
        };
        let mut options = ReadOptions::default();
        (options.size, options.box_shape) = (request.size, request.box_shape);
        (options.variants, options.grids) = (request.variants.clone(), request.grids.clone());
        options.expect_chinese = self.plan.design.lang == Language::Chinese;
        let (puzzles, mut left_out) = (&mut stock.sections[at].puzzles, 0);
        let mut entries = Reader::new(bytes, &options);
        while let Some(entry) =
            (wanted == 0 || puzzles.len() < wanted).then(|| entries.next()).flatten()
        {
            let entry = entry.map_err(|error| refuse("file", error.to_string()))?;
            let (line, proof) =
                (entry.line, Puzzle::new(entry.grid.clone(), Limit::default().stop_when(stop)));
            let puzzle = match proof {
                _ if stop() => return Err(PrintError::Cancelled.into()),
                Ok(_) if entry.grid.is_full() => {
                    Err("a finished grid leaves nothing to solve".to_owned())
                }
                proof => proof.map_err(|reason| reason.to_string()),
            };
            let puzzle =
                puzzle.map_err(|reason| refuse("file", format!("line {line}: {reason}")))?;
            if !met.insert(Repeats::Book.key(&entry.grid)) {
                left_out += 1;
                continue;
            }
            stock
                .warnings
                .extend(entry.rules_warning().map(|it| format!("{name}: line {line}: {it}")));
            let record = Stock::graded(entry.record(), &puzzle, stop);
            puzzles.push(Stocked::new(puzzle, record));
            stock.count += 1;
            check_count(stock.count)?;
        }
        let found = puzzles.len();
        if stop() {
            return Err(PrintError::Cancelled.into());
        } else if found < wanted.max(1) {
            let field = if wanted > 0 { "count" } else { "file" };
            let needed = wanted.max(1);
            return Err(refuse(
                field,
                format!(
                    "it has {found} puzzles that are neither repeated nor excluded, and {needed} are needed"
                ),
            ));
        }
        stock.warnings.extend(
            (left_out > 0).then(|| format!("{name}: left out {left_out} repeated or excluded")),
        );
        Ok(())
    }
}
