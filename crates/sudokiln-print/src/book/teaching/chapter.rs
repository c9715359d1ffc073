//! The chapter on solving, with an example of each technique.

use super::diagram::Diagram;
use super::wording::{explanation, key, reason, step_words, terms};
use crate::PrintError;
use crate::book::flow::{Flow, Piece, height};
use crate::book::prose::{heading, subheading, text};
use crate::book::setting::Setting;
use crate::book::worked::Worked;
use crate::scene::Scene;
use crate::text::Measure;

/// One technique: its name and explanation, the picture of its example, and the words of that step.
struct Topic<'a> {
    explanation: Vec<Piece>,
    diagram: Diagram<'a>,
    step: Vec<Piece>,
    /// All of it in order, with the picture at its least size.
    compact: Vec<Piece>,
}

impl Topic<'_> {
    fn text(&self) -> Vec<Piece> {
        [&self.explanation[..], &self.step].concat()
    }
}

/// The pages of the chapter, of which the first must lie on the right. A technique has one page, or
/// a part of one. If that is too little, it has two facing pages.
pub(in crate::book) fn chapter(
    setting: &Setting,
    examples: &[Worked],
    measure: &mut dyn Measure,
) -> Result<Vec<Scene>, PrintError> {
    let (words, room) = (setting.words(), setting.later_height());
    let mut opening = vec![heading(setting, words.get("how-to-solve"), measure)];
    for paragraph in [words.get("solving-opening"), &terms(examples, words), &key(examples, words)]
    {
        opening.extend(text(setting, paragraph, measure));
    }
    let mut flow = Flow::new(setting, "front matter");
    flow.add(opening)?;

    let topics = topics(setting, examples, measure);
    let needs_two_pages = |topic: &Topic<'_>| height(&topic.compact) > room;
    for (at, topic) in topics.iter().enumerate() {
        let is_next_page_left = flow.page_count() % 2 == 1;
        // One page on the left would leave the right one blank before the next two facing pages.
        let fills_a_gap = is_next_page_left && topics.get(at + 1).is_some_and(needs_two_pages);
        if flow.has_room_for(&topic.compact) {
            flow.add(topic.compact.clone())?;
        } else if needs_two_pages(topic) && !is_next_page_left && flow.has_room_for(&topic.text()) {
            // The text fits on the rest of this left page.
            flow.add(topic.text())?;
            flow.end_page();
            flow.add(topic.diagram.between(&[], &[], room))?;
        } else if needs_two_pages(topic) || fills_a_gap {
            if !is_next_page_left {
                flow.add_blank_page();
            }
            add_facing_pages(topic, room, &mut flow)?;
        } else {
            // The picture grows to fill its page, unless another technique could share that.
            let share = if 2.0 * height(&topic.compact) > room { room } else { 0.0 };
            flow.end_page();
            flow.add(topic.diagram.between(&topic.explanation, &topic.step, share))?;
        }
    }
    Ok(flow.finish())
}

fn topics<'a>(
    setting: &'a Setting,
    examples: &'a [Worked],
    measure: &mut dyn Measure,
) -> Vec<Topic<'a>> {
    let mut reasons_given = Vec::new();
    let topic = |worked: &'a Worked| {
        let technique = worked.step.technique;
        // The techniques of a family work for the same reason, which only the first one gives.
        let why = reason(technique).filter(|label| !reasons_given.contains(label));
        reasons_given.extend(why);
        let name = subheading(setting, setting.design.lang.technique_name(technique), measure);
        let explanation = [vec![name], explanation(setting, technique, why, measure)].concat();
        let (diagram, step) = (Diagram::new(setting, worked), step_words(setting, worked, measure));
        Topic { compact: diagram.between(&explanation, &step, 0.0), explanation, diagram, step }
    };
    examples.iter().map(topic).collect()
}

/// Sets the text on a left page and the picture opposite. Words that the left page cannot hold go
/// on under the picture.
fn add_facing_pages(topic: &Topic<'_>, room: f32, flow: &mut Flow<'_>) -> Result<(), PrintError> {
    let text = topic.text();
    let fitting = (1..=text.len()).take_while(|&count| height(&text[..count]) <= room).count();
    // A paragraph is divided only if it cannot go under the picture whole.
    let is_step_moved =
        fitting < text.len() && height(&topic.diagram.between(&[], &topic.step, room)) <= room;
    let (left, rest) = text.split_at(if is_step_moved { topic.explanation.len() } else { fitting });
    flow.end_page();
    flow.add(left.to_vec())?;
    flow.end_page();
    flow.add(topic.diagram.between(&[], rest, room))
}
