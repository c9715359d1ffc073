//! What a game knows of its puzzle besides the givens and the rules.

use crate::format::Record;

/// The fields of a record that say where a puzzle comes from, how hard it is, and what its setter
/// wrote of the rules. None of them gives a digit away, since they go into saves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Description(Box<Record>);

// Equality is total, because `described` drops any NaN.
impl Eq for Description {}

impl Description {
    pub(super) fn of(record: &Record) -> Self {
        Self(Box::new(described(Record::default(), record)))
    }

    pub(super) fn added_to(&self, record: Record) -> Record {
        described(record, &self.0)
    }
}

fn described(record: Record, source: &Record) -> Record {
    let finite = |number: Option<f64>| number.filter(|number| number.is_finite());
    Record {
        title: source.title.clone(),
        author: source.author.clone(),
        rules_text: source.rules_text.clone(),
        rules_warning: source.rules_warning.clone(),
        difficulty: source.difficulty,
        rating: source.rating,
        rating_exact: source.rating_exact,
        effort: finite(source.effort),
        minutes: finite(source.minutes),
        techniques: source.techniques.clone(),
        seed: source.seed.clone(),
        index: source.index,
        generator: source.generator,
        request: source.request.clone(),
        ..record
    }
}
