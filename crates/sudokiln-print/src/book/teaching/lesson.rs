//! The pages that open a lesson: the technique, and a worked example.

use std::slice;

use super::diagram::Diagram;
use super::wording::{explanation, key, reason, step_words, task, terms};
use crate::PrintError;
use crate::book::Style;
use crate::book::flow::{Flow, Piece, height, together};
use crate::book::prose::{aside, subheading, text};
use crate::book::setting::Setting;
use crate::book::worked::Worked;
use crate::scene::Scene;
use crate::text::Measure;

/// The pages of a lesson, which begin with `heading`. If one page cannot hold it all, the worked
/// example begins a page, so that its picture stays with its words.
pub(in crate::book) fn lesson(
    setting: &Setting,
    worked: &Worked,
    heading: Vec<Piece>,
    measure: &mut dyn Measure,
) -> Result<Vec<Scene>, PrintError> {
    let (words, technique) = (setting.words(), worked.step.technique);
    let mut lead = heading;
    lead.extend(explanation(setting, technique, reason(technique), measure));
    lead.extend(aside(setting, &terms(slice::from_ref(worked), words), measure));
    let title = [subheading(setting, words.get("worked-example"), measure)];
    let step = step_words(setting, worked, measure);
    let key = aside(setting, &key(slice::from_ref(worked), words), measure);
    // A sheet states the task above its positions instead.
    let task = match setting.style {
        Style::Book => text(setting, &task(setting, technique), measure),
        _ => Vec::new(),
    };

    let (diagram, mut flow) = (Diagram::new(setting, worked), Flow::new(setting, "lesson"));
    let (before, after) = ([&lead[..], &title].concat(), [&step[..], &key, &task].concat());
    let whole = diagram.between(&before, &after, setting.height);
    if height(&whole) <= setting.height {
        flow.add(whole)?;
        return Ok(flow.finish());
    }
    let room = setting.later_height();
    let with_key = diagram.between(&title, &after, room);
    let example = match height(&with_key) <= room {
        true => with_key,
        // The key goes before the example, where there is room to spare.
        false => {
            lead.extend(key);
            diagram.between(&title, &[step, task].concat(), room)
        }
    };
    flow.add(lead)?;
    if !flow.has_room_for(&example) {
        flow.end_page();
    }
    flow.add(if height(&example) <= room { together(example) } else { example })?;
    Ok(flow.finish())
}
