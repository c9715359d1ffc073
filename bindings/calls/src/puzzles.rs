//! The calls that read, solve and explain one puzzle.

use sudokiln::canon::{self, Key};
use sudokiln::format::{self, Entry, Format, Record};
use sudokiln::generate::{self, MinimizeOptions};
use sudokiln::results::{Findings, add_refusal, add_solution, drop_results};
use sudokiln::solve::{self, Count, NotUnique};
use sudokiln::{Grid, Puzzle, Stopped, explain, rate};

use crate::{Call, Code, Fault, Host, Reply};

const USUAL_COUNT_LIMIT: u64 = 100_000;

pub(crate) fn parse(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    Reply::of(&call.entry(host)?.record())
}

pub(crate) fn parse_all(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let entries = format::parse_all(call.input, &call.arguments.read)?;
    entries.iter().find_map(Entry::rules_warning).inspect(|warning| host.warn(warning));
    let records: Vec<_> = entries.iter().map(|it| sudokiln::json::text(&it.record())).collect();
    Ok(Reply::Json(format!("[{}]", records.join(","))))
}

pub(crate) fn format(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let name = call.arguments.format.unwrap_or(Format::Line);
    let text = format::write(&call.entry(host)?.record(), name)?;
    Ok(Reply::Text(text.trim_end_matches('\n').to_owned()))
}

pub(crate) fn to_rows(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let grid = call.entry(host)?.grid;
    if grid.rules().overlaps() {
        let reason = "overlapping grids are no square of digits; \
            the format \"array\" gives rows with null in the gaps";
        return Err(Fault::new(Code::Unsupported, &reason));
    }
    Reply::of(&grid.values().chunks(grid.rules().size()).collect::<Vec<_>>())
}

pub(crate) fn canonical(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let entry = call.entry(host)?;
    Reply::of(&with_rules_text(Record::from(&canon::canonical(&entry.grid)), &entry))
}

pub(crate) fn canonical_key(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    Ok(Reply::Text(Key::class(&call.entry(host)?.grid).to_string()))
}

pub(crate) fn solve(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let entry = call.entry(host)?;
    let mut record = without_results(&entry);
    match prove(&entry.grid, host)? {
        Ok(puzzle) => add_solution(&mut record, puzzle.solution()),
        Err(reason) => add_refusal(&mut record, &entry.grid, &reason),
    }
    Reply::of(&record)
}

pub(crate) fn check(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let entry = call.entry(host)?;
    let proof = prove(&entry.grid, host)?;
    let mut findings =
        host.search(|limit| Findings::new(&entry.grid, entry.solution(), proof, limit));
    findings.minimal().ok_or_else(|| why_unfinished(host))?;
    host.search(|limit| findings.look_at_marks(limit))?;
    Reply::of(&findings.added_to(without_results(&entry)))
}

pub(crate) fn count_solutions(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let at_most = call.arguments.limit.unwrap_or(USUAL_COUNT_LIMIT);
    if at_most == 0 {
        return Err(Fault::invalid(&"limit must be at least 1"));
    }
    let grid = call.entry(host)?.grid;
    match host.search(|limit| solve::count(&grid, at_most, limit)) {
        Count::Exactly(found) | Count::AtLeast(found) => Reply::of(&found),
        Count::Unknown(_) => Err(why_unfinished(host).into()),
    }
}

pub(crate) fn true_candidates(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let grid = call.entry(host)?.grid;
    let cells = host.search(|limit| solve::true_candidates(&grid, limit))?;
    if cells[0].is_empty() {
        return Err(NotUnique::without_solution(&grid).into());
    }
    Reply::of(&cells)
}

pub(crate) fn minimize(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    if call.arguments.attempts == Some(0) {
        return Err(Fault::invalid(&"attempts must be at least 1"));
    }
    let mut options = MinimizeOptions::default();
    options.symmetry = call.arguments.symmetry;
    options.seed = call.arguments.seed.clone().unwrap_or_default();
    options.attempts = call.arguments.attempts;
    let (entry, puzzle) = call.puzzle(host)?;
    let minimal = host.search(|limit| generate::minimize(&puzzle, &options, limit))?;
    Reply::of(&with_rules_text(Record::from(&minimal), &entry))
}

pub(crate) fn rate(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let (entry, puzzle) = call.puzzle(host)?;
    let mut record = solved_record(&entry, &puzzle);
    record.set_rating(host.search(|limit| rate::rate(&puzzle, limit)));
    record.set_effort(rate::effort(&puzzle));
    Reply::of(&record)
}

pub(crate) fn hint(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let (entry, puzzle) = call.puzzle(host)?;
    let entries = match &call.arguments.entries {
        Some(line) => Grid::from_line(puzzle.rules().clone(), line)
            .map_err(|error| Fault::invalid(&error).within(&"the entries"))?,
        None => entry.position(),
    };
    let marks = call.arguments.marks.as_deref().or(entry.marks()).unwrap_or_default();
    let lang = call.arguments.lang;
    Reply::of(&host.reason(|limit| explain::hint(&puzzle, &entries, marks, lang, limit))?)
}

pub(crate) fn explain(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let (entry, puzzle) = call.puzzle(host)?;
    let mut record = solved_record(&entry, &puzzle);
    record.steps = host.reason(|limit| explain::explain(&puzzle, call.arguments.lang, limit))?;
    Reply::of(&record)
}

pub(crate) fn solved_record(entry: &Entry, puzzle: &Puzzle) -> Record {
    let mut record = entry.record();
    record.solution = Some(puzzle.solution().to_string());
    record
}

/// Adds the rules in words of `source`, and their warning, to the record of a grid made from it.
fn with_rules_text(mut record: Record, source: &Entry) -> Record {
    let Record { rules_text, rules_warning, .. } = source.record();
    (record.rules_text, record.rules_warning) = (rules_text, rules_warning);
    record
}

/// The record without the results of an earlier call, which are about to be worked out again.
fn without_results(entry: &Entry) -> Record {
    let mut record = entry.record();
    drop_results(&mut record);
    record
}

/// Proves the grid unique, or finds why it is not. The outer error is a search that ended too early.
fn prove(grid: &Grid, host: &dyn Host) -> Result<Result<Puzzle, NotUnique>, Stopped> {
    match host.search(|limit| Puzzle::new(grid.clone(), limit)) {
        Err(NotUnique::Unknown(stopped)) => Err(stopped),
        proof => Ok(proof),
    }
}

fn why_unfinished(host: &dyn Host) -> Stopped {
    if host.must_stop() { Stopped::Cancelled } else { Stopped::OutOfWork }
}
