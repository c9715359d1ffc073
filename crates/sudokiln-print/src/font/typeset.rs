//! Text as glyphs: a font for each character, and the distances between them.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Font, Fonts};
use crate::PrintError;
use crate::scene::{Anchor, Point, Text, Weight};
use crate::text::{Measure, is_invisible};

/// The width in ems of the outline that stands in for a bold font.
pub(crate) const THICKENING: f32 = 0.03;

/// A character as a font draws it. Lengths are in ems.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) font: usize,
    pub(crate) id: u16,
    pub(crate) character: char,
    /// The kerning between the glyph before it and this one.
    pub(crate) kerning: f32,
    pub(crate) advance: f32,
    pub(crate) is_thickened: bool,
}

/// Sets the text of one document. It notes the first character that it cannot set, and goes on, so
/// that layout need not handle errors; [`Self::check`] reports it.
pub(crate) struct Typesetter {
    /// The added fonts, the two built-in ones, the fallbacks, then those found in the system.
    fonts: Vec<Font>,
    added: usize,
    fallbacks: usize,
    #[cfg(feature = "system-fonts")]
    installed: Option<std::cell::LazyCell<super::system::Installed>>,
    digit_height: f32,
    /// With the standard hasher, these two caches took 5% of the instructions for a long book.
    glyphs: FxHashMap<(char, Weight), Option<Glyph>>,
    kerning: FxHashMap<(usize, u16, u16), f32>,
    failure: Option<PrintError>,
}

impl Typesetter {
    pub(crate) fn new(choice: &Fonts) -> Self {
        let fonts: Vec<_> = choice
            .added
            .iter()
            .cloned()
            .chain(Font::built_in())
            .chain(choice.fallbacks.iter().cloned())
            .collect();
        Self {
            added: choice.added.len(),
            fallbacks: choice.fallbacks.len(),
            #[cfg(feature = "system-fonts")]
            installed: (choice.searches_system)
                .then(|| std::cell::LazyCell::new(super::system::Installed::list as _)),
            digit_height: fonts.iter().find_map(Font::digit_height).unwrap_or_default(),
            fonts,
            glyphs: FxHashMap::default(),
            kerning: FxHashMap::default(),
            failure: None,
        }
    }

    pub(crate) fn font(&self, index: usize) -> &Font {
        &self.fonts[index]
    }

    /// Whether all text so far could be set.
    pub(crate) fn check(&self) -> Result<(), PrintError> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// The glyphs of `text`, and the start of its baseline.
    pub(crate) fn place(&mut self, text: &Text) -> (Vec<Glyph>, Point) {
        let glyphs = self.set(&text.content, text.look.weight);
        let before = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => span(&glyphs) / 2.0,
            Anchor::End => span(&glyphs),
        };
        let size = text.look.size;
        let (across, down) = text.look.pose.apply((-before * size, self.digit_height / 2.0 * size));
        (glyphs, (text.at.0 + across, text.at.1 + down))
    }

    fn set(&mut self, text: &str, weight: Weight) -> Vec<Glyph> {
        // Accents are composed with their letters, since separate marks are not positioned here.
        let composed = (!text.is_ascii()).then(|| text.nfc().collect::<String>());
        let mut glyphs: Vec<Glyph> = Vec::with_capacity(text.len());
        for character in composed
            .as_deref()
            .unwrap_or(text)
            .chars()
            .filter(|&character| !is_invisible(character))
        {
            let character = if character.is_whitespace() { ' ' } else { character };
            let Some(mut glyph) = self.glyph(character, weight) else { continue };
            if let Some(last) = glyphs.last().filter(|last| last.font == glyph.font) {
                let known = self.kerning.entry((glyph.font, last.id, glyph.id));
                glyph.kerning =
                    *known.or_insert_with(|| self.fonts[glyph.font].kerning(last.id, glyph.id));
            }
            glyphs.push(glyph);
        }
        glyphs
    }

    fn glyph(&mut self, character: char, weight: Weight) -> Option<Glyph> {
        if let Some(&known) = self.glyphs.get(&(character, weight)) {
            return known;
        }
        let found = match needs_shaping(character) {
            true => Err(PrintError::UnsupportedScript { character }),
            false => (self.find(character, weight == Weight::Bold))
                .ok_or(PrintError::MissingGlyph { character }),
        };
        let glyph = found.map_err(|error| self.failure.get_or_insert(error)).ok();
        self.glyphs.insert((character, weight), glyph);
        glyph
    }

    fn find(&mut self, character: char, is_bold: bool) -> Option<Glyph> {
        let built_in = self.added..self.added + 2;
        let fallbacks = built_in.end..built_in.end + self.fallbacks;
        for range in [0..self.added, built_in, fallbacks] {
            let glyphs = range.filter_map(|font| self.glyph_in(font, character, is_bold));
            let best = glyphs.min_by_key(|glyph| self.fonts[glyph.font].is_bold != is_bold);
            if best.is_some() {
                return best;
            }
        }
        #[cfg(feature = "system-fonts")]
        return self.find_installed(character, is_bold);
        #[cfg(not(feature = "system-fonts"))]
        None
    }

    #[cfg(feature = "system-fonts")]
    fn find_installed(&mut self, character: char, is_bold: bool) -> Option<Glyph> {
        let found = self.added + 2 + self.fallbacks..self.fonts.len();
        let mut suitable = found.filter(|&font| self.fonts[font].is_bold == is_bold);
        if let Some(glyph) = suitable.find_map(|font| self.glyph_in(font, character, is_bold)) {
            return Some(glyph);
        }
        // A search reads every installed font, which is wasted once the document has failed.
        let installed = self.installed.as_ref().filter(|_| self.failure.is_none())?;
        let font = installed.find(character, is_bold)?;
        let is_same = |other: &Font| other.index == font.index && other.file == font.file;
        let place = self.fonts.iter().position(is_same).unwrap_or(self.fonts.len());
        if place == self.fonts.len() {
            self.fonts.push(font);
        }
        self.glyph_in(place, character, is_bold)
    }

    fn glyph_in(&self, font: usize, character: char, is_bold: bool) -> Option<Glyph> {
        let (id, advance) = self.fonts[font].glyph(character)?;
        let is_thickened = is_bold && !self.fonts[font].is_bold;
        Some(Glyph { font, id, character, kerning: 0.0, advance, is_thickened })
    }
}

impl Measure for Typesetter {
    fn ems(&mut self, text: &str, weight: Weight) -> f32 {
        span(&self.set(text, weight))
    }
}

fn span(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.kerning + glyph.advance).sum()
}

/// Scripts whose letters join, reorder or run from the right: from Hebrew and Arabic through those
/// of India to Myanmar, Khmer and Mongolian. Set one by one they would be wrong.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
