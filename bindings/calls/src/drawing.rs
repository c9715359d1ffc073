//! The calls that draw a puzzle, or give what an interface needs to draw it.

use serde_json::Value;
use sudokiln::explain::explain;
use sudokiln::format::WordedStep;
use sudokiln::technique::Technique;

pub use sudokiln_print::Subject;

use crate::views::{Layout, RulesDescription};
use crate::{Call, Fault, Host, Reply};

pub(crate) fn layout(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    Reply::of(&Layout::of(&call.entry(host)?.grid))
}

pub(crate) fn describe_rules(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    Reply::of(&RulesDescription::of(call.entry(host)?.grid.rules(), call.arguments.lang))
}

pub(crate) fn render(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let look = call.look()?;
    Ok(Reply::Text(look.apply(call.subject(host)?.picture()).svg()))
}

impl Call<'_> {
    /// What the call `render` draws.
    pub fn subject(&self, host: &dyn Host) -> Result<Subject, Fault> {
        let wishes = &self.arguments;
        if wishes.solution && (wishes.candidates || !wishes.step.is_null()) {
            return Err(Fault::invalid(
                &"a solution has no candidates or step to show; choose one",
            ));
        }
        let mut subject = match (wishes.solution, wishes.step.is_null()) {
            (true, _) => {
                let (entry, puzzle) = self.puzzle(host)?;
                Subject::of_entry(&entry).with_solution(&puzzle)
            }
            (false, true) => Subject::of_entry(&self.entry(host)?),
            (false, false) => self.step(host)?,
        };
        if wishes.candidates {
            subject = subject.with_candidates();
        }
        Ok(wishes.title.as_deref().into_iter().fold(subject, Subject::with_title))
    }

    fn step(&self, host: &dyn Host) -> Result<Subject, Fault> {
        let ((entry, puzzle), lang) = (self.puzzle(host)?, self.arguments.lang);
        let (steps, choice) =
            (host.reason(|limit| explain(&puzzle, lang, limit))?, &self.arguments.step);
        let subject = place_of(choice, &steps)?
            .and_then(|at| Subject::of_step(&entry.grid, &steps, at, lang));
        subject.ok_or_else(|| {
            Fault::invalid(&format_args!("there is no step {choice}; the path has {}", steps.len()))
        })
    }
}

/// The index of a step that is chosen by its number from 1, or as the first of a technique. It is
/// `None` if the choice is neither a name nor such a number.
fn place_of(choice: &Value, steps: &[WordedStep]) -> Result<Option<usize>, Fault> {
    let Some(name) = choice.as_str() else {
        return Ok(choice.as_u64().and_then(|number| usize::try_from(number).ok()?.checked_sub(1)));
    };
    let technique: Technique = name.parse().map_err(|error| Fault::invalid(&error))?;
    let place = steps.iter().position(|it| it.step.technique == technique);
    place.map(Some).ok_or_else(|| Fault::invalid(&format_args!("the path has no {technique}")))
}
