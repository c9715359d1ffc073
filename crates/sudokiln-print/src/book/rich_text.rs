//! Text with emphasis, and its breaking into lines.

use std::ops::Range;

use crate::draw::FINEST;
use crate::scene::{Anchor, Look, Path, Pen, Pose, Scene, Weight};
use crate::text::{LEADING, Measure, words};

/// Text whose parts may be bold, slanted or struck out. A line feed ends a line.
#[derive(Clone, Debug, Default)]
pub(super) struct Prose {
    pub(super) text: String,
    /// Where each emphasis begins.
    changes: Vec<(usize, Emphasis)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Emphasis {
    pub(super) is_bold: bool,
    pub(super) is_slanted: bool,
    pub(super) is_struck: bool,
}

impl Emphasis {
    fn applied_to(self, look: Look) -> Look {
        let weight = if self.is_bold { Weight::Bold } else { look.weight };
        let pose = if self.is_slanted { Pose::Slanted } else { look.pose };
        Look { weight, pose, ..look }
    }
}

impl Prose {
    pub(super) fn plain(text: &str) -> Self {
        let mut prose = Self::default();
        prose.push(text, Emphasis::default());
        prose
    }

    pub(super) fn push(&mut self, text: &str, emphasis: Emphasis) {
        if self.changes.last().is_none_or(|last| last.1 != emphasis) {
            self.changes.push((self.text.len(), emphasis));
        }
        self.text += text;
    }

    /// The stretches of `range` that have one emphasis each.
    fn stretches(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Emphasis)> {
        let Range { start, end } = range;
        let first = self.changes.partition_point(|it| it.0 <= start).saturating_sub(1);
        let places = (first..self.changes.len()).take_while(move |&at| self.changes[at].0 < end);
        places.map(move |at| {
            let (change, emphasis) = self.changes[at];
            let stop = self.changes.get(at + 1).map_or(end, |next| next.0.min(end));
            (&self.text[change.max(start)..stop], emphasis)
        })
    }

    fn width(&self, range: Range<usize>, look: Look, measure: &mut dyn Measure) -> f32 {
        self.stretches(range).map(|(text, it)| measure.width(text, it.applied_to(look))).sum()
    }

    /// `range` without the space at its end.
    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end().len()
    }

    /// The range of each line. A word that is wider than `width` breaks anywhere.
    fn breaks(&self, look: Look, width: f32, measure: &mut dyn Measure) -> Vec<Range<usize>> {
        // Adding up the widths of words misses the kerning between them, but it is far quicker than
        // measuring the line again. So a line is measured only once the sum comes near the limit.
        let near = 0.95 * width;
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for paragraph in self.text.split_inclusive('\n') {
            let mut sum = 0.0;
            for word in words(paragraph) {
                let range = end..end + word.len();
                let word_width = self.width(range.clone(), look, measure);
                let is_whole =
                    word_width <= width || self.width(self.trimmed(range), look, measure) <= width;
                for piece in word.split_inclusive(|_| !is_whole) {
                    let next = end + piece.len();
                    let own =
                        if is_whole { word_width } else { self.width(end..next, look, measure) };
                    sum += own;
                    if sum > near
                        && start < end
                        && self.width(self.trimmed(start..next), look, measure) > width
                    {
                        lines.push(self.trimmed(start..end));
                        (start, sum) = (end, own);
                    }
                    end = next;
                }
            }
            lines.push(self.trimmed(start..end));
            start = end;
        }
        lines
    }

    /// One line, as a scene that is just as wide as its text.
    fn line(&self, range: Range<usize>, look: Look, measure: &mut dyn Measure) -> Scene {
        let mut scene = Scene::new(0.0, look.size * LEADING);
        for (text, emphasis) in self.stretches(range) {
            let (look, left, y) = (emphasis.applied_to(look), scene.width, scene.height / 2.0);
            scene.text(text, (left, y), Anchor::Start, look);
            scene.width += measure.width(text, look);
            if emphasis.is_struck {
                let y = y + 0.08 * look.size;
                scene.stroke(
                    Path::line((left, y), (scene.width, y)),
                    Pen::solid(look.colour, FINEST),
                );
            }
        }
        scene
    }

    /// A scene for each line, all `width` wide.
    pub(super) fn lines(&self, look: Look, width: f32, measure: &mut dyn Measure) -> Vec<Scene> {
        let breaks = self.breaks(look, width, measure).into_iter();
        breaks.map(|range| Scene { width, ..self.line(range, look, measure) }).collect()
    }

    /// Centred lines of about equal length, as a scene that is `width` wide.
    pub(super) fn centred(&self, look: Look, width: f32, measure: &mut dyn Measure) -> Scene {
        let widest = self.breaks(look, width, measure);
        let narrower = (12..20).map(|twentieths| width * twentieths as f32 / 20.0);
        let mut tries = narrower.map(|width| self.breaks(look, width, measure));
        let breaks = tries.find(|it| it.len() == widest.len()).unwrap_or(widest);
        let mut scene = Scene::new(width, 0.0);
        breaks.into_iter().for_each(|range| scene.stack(0.0, self.line(range, look, measure)));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives each character one em, and counts how many it was asked about.
    struct Counter(usize);

    impl Measure for Counter {
        fn ems(&mut self, text: &str, _: Weight) -> f32 {
            self.0 += text.len();
            text.len() as f32
        }
    }

    #[test]
    fn breaking_a_long_paragraph_measures_each_character_only_a_few_times() {
        for (word, lines) in [("word ", 500), ("abcde", 500)] {
            let (prose, mut counter) = (Prose::plain(&word.repeat(10_000)), Counter(0));
            assert_eq!(prose.breaks(Look::regular(1.0), 100.0, &mut counter).len(), lines);
            assert!(counter.0 < 10 * prose.text.len(), "{}", counter.0);
        }
    }
}
