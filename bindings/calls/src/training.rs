//! The calls for training models: scoring answers, and transforming puzzles.

use sudokiln::format::Entry;
use sudokiln::solve::prove_many;
use sudokiln::transform::transform_entry;
use sudokiln::{Stopped, json, score};

use crate::arguments::required;
use crate::{Call, Fault, Host, Reply};

/// The number of puzzles to prove together, which is enough to fill the solver's lanes.
const PROVED_AT_ONCE: usize = 512;

pub(crate) fn score(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    // An answer that is null or left out scores 0, like any other bad answer.
    let answer = call.arguments.answer.as_deref().unwrap_or_default();
    Reply::of(&score::score(&call.puzzle(host)?.1, answer))
}

pub(crate) fn score_many(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let puzzles = required("puzzles", call.arguments.puzzles.as_deref())?;
    let answers = required("answers", call.arguments.answers.as_deref())?;
    if puzzles.len() != answers.len() {
        let (puzzles, answers) = (puzzles.len(), answers.len());
        let reason = format_args!("there are {puzzles} puzzles, but {answers} answers");
        return Err(Fault::invalid(&reason));
    }
    let mut scores = Vec::with_capacity(puzzles.len());
    for texts in puzzles.chunks(PROVED_AT_ONCE) {
        let mut grids = Vec::with_capacity(texts.len());
        for (place, text) in (scores.len()..).zip(texts) {
            grids.push(listed_entry(call, place, text, host)?.grid);
        }
        for proof in host.search(|limit| prove_many(grids, limit)) {
            let puzzle = proof.map_err(|reason| at_place(reason.into(), scores.len()))?;
            scores.push(score::score(&puzzle, &answers[scores.len()]));
        }
    }
    Reply::of(&scores)
}

pub(crate) fn transform(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    transformed(call, &call.entry(host)?, 0, host).map(Reply::Json)
}

pub(crate) fn transform_many(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let mut records = Vec::new();
    for (place, text) in required("puzzles", call.arguments.puzzles.as_ref())?.iter().enumerate() {
        let entry = listed_entry(call, place, text, host)?;
        records.push(transformed(call, &entry, place, host).map_err(|it| at_place(it, place))?);
    }
    Ok(Reply::Json(format!("[{}]", records.join(","))))
}

fn transformed(
    call: &Call<'_>,
    entry: &Entry,
    place: usize,
    host: &dyn Host,
) -> Result<String, Fault> {
    let seed = required("seed", call.arguments.seed.as_deref())?;
    let (index, lang) = (call.arguments.start.wrapping_add(place as u64), call.arguments.lang);
    Ok(json::text(&host.reason(|limit| transform_entry(entry, seed, index, lang, limit))?))
}

/// Reads one of the option `puzzles`, unless the call must stop.
fn listed_entry(
    call: &Call<'_>,
    place: usize,
    text: &str,
    host: &dyn Host,
) -> Result<Entry, Fault> {
    if host.must_stop() {
        return Err(Stopped::Cancelled.into());
    }
    call.entry_in(text, host).map_err(|fault| at_place(fault, place))
}

fn at_place(fault: Fault, place: usize) -> Fault {
    fault.within(&format_args!("puzzles[{place}]"))
}
