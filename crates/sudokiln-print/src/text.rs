//! Measuring text, and breaking it into lines.

use crate::scene::{Anchor, Look, Scene, Weight};

/// The distance between lines, in ems.
pub(crate) const LEADING: f32 = 1.4;

/// Marks that may not begin a line of Chinese, and those that may not end one.
const CLOSERS: &str = "，。、；：！？）》」』】”’…·,.;:!?)";
const OPENERS: &str = "（《「『【“‘(";

/// Knows how wide text will be.
pub(crate) trait Measure {
    /// The width of `text` in ems.
    fn ems(&mut self, text: &str, weight: Weight) -> f32;

    fn width(&mut self, text: &str, look: Look) -> f32 {
        self.ems(text, look.weight) * look.size
    }
}

/// Generous widths for SVG, whose viewer chooses the font.
pub(crate) struct Estimate;

impl Measure for Estimate {
    fn ems(&mut self, text: &str, weight: Weight) -> f32 {
        let width = |character: char| match character {
            ' ' | 'f' | 'i' | 'j' | 'l' | 't' | 'I' | '.' | ',' | ':' | ';' | '(' | ')' => 0.33,
            'r' | '-' => 0.42,
            'm' | 'w' | 'M' | 'W' => 0.95,
            '0'..='9' => 0.64,
            'a'..='z' => 0.61,
            _ if is_wide(character) => 1.0,
            _ => 0.75,
        };
        text.chars().map(width).sum::<f32>() * if weight == Weight::Bold { 1.06 } else { 1.0 }
    }
}

/// Whether `character` belongs to a script that is set in squares and has no spaces between words.
pub(crate) fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// Whether `character` takes no room, like soft hyphens, joiners, direction marks and variation selectors.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The pieces between which a line may break, each with the space after it.
pub(crate) fn words(text: &str) -> Vec<&str> {
    let (mut words, mut start, mut previous) = (Vec::new(), 0, '(');
    for (at, character) in text.char_indices() {
        let is_joint = previous == ' ' || is_wide(previous) || is_wide(character);
        let is_tied = character == ' ' || CLOSERS.contains(character) || OPENERS.contains(previous);
        if is_joint && !is_tied {
            words.push(&text[start..at]);
            start = at;
        }
        previous = character;
    }
    words.push(&text[start..]);
    words
}

/// Breaks `text` into lines no wider than `width`. A word that is wider breaks anywhere.
pub(crate) fn wrap(text: &str, look: Look, width: f32, measure: &mut dyn Measure) -> Vec<String> {
    let mut fits = |line: &str| measure.width(line.trim_end(), look) <= width;
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in words(paragraph) {
            let is_whole = fits(word);
            for piece in word.split_inclusive(|_| !is_whole) {
                if !line.is_empty() && !fits(&(line.clone() + piece)) {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                }
                line += piece;
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// `text` broken into lines, as a scene that is `width` wide.
pub(crate) fn paragraph(
    text: &str,
    look: Look,
    anchor: Anchor,
    width: f32,
    measure: &mut dyn Measure,
) -> Scene {
    let mut scene = Scene::new(width, 0.0);
    let x = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => width / 2.0,
        Anchor::End => width,
    };
    for line in wrap(text, look, width, measure) {
        scene.text(line, (x, scene.height + look.size * LEADING / 2.0), anchor, look);
        scene.height += look.size * LEADING;
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Monospace;

    impl Measure for Monospace {
        fn ems(&mut self, text: &str, _: Weight) -> f32 {
            text.chars().count() as f32
        }
    }

    fn lines(text: &str, width: f32) -> Vec<String> {
        wrap(text, Look::regular(1.0), width, &mut Monospace)
    }

    #[test]
    fn lines_break_at_spaces_and_inside_overlong_words() {
        assert_eq!(lines("one two three\nfour", 7.0), ["one two", "three", "four"]);
        assert_eq!(lines("abcdefg hi", 3.0), ["abc", "def", "g", "hi"]);
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_comma() {
        assert_eq!(lines("每一行，每列r1c1。", 3.0), ["每一", "行，每", "列r1", "c1。"]);
        assert_eq!(lines("数独（宫）", 3.0), ["数独", "（宫）"]);
    }
}
