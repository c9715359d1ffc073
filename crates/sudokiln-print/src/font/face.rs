//! One font file: checked once, then asked for glyphs and kerning.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Permissions, Tag, name_id};

/// Why a file cannot serve as a font.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font; use a .ttf, .otf or .ttc file")]
    NotAFont,
    #[error("it has no face {index}; its faces run from 0 to {last}")]
    #[non_exhaustive]
    NoSuchFace { index: u32, last: u32 },
    #[error("it has no outlines that can be embedded; use a font that is not bitmap or variable")]
    NoOutlines,
    #[error("its licence forbids embedding a subset of it; use another font")]
    Restricted,
}

#[derive(Clone)]
pub(crate) struct Font {
    pub(crate) file: Arc<Cow<'static, [u8]>>,
    pub(crate) index: u32,
    pub(super) is_bold: bool,
}

impl Font {
    pub(super) fn built_in() -> [Self; 2] {
        let font = |file, is_bold| Self { file: Arc::new(Cow::Borrowed(file)), index: 0, is_bold };
        [
            font(&include_bytes!("../../fonts/Inter-Regular.otf")[..], false),
            font(&include_bytes!("../../fonts/Inter-SemiBold.otf")[..], true),
        ]
    }

    pub(super) fn new(file: Vec<u8>, index: Option<u32>) -> Result<Self, FontError> {
        // The count is only a claim of the file's header.
        let count = ttf_parser::fonts_in_collection(&file).unwrap_or(1).clamp(1, 1024);
        let is_simplified = |&index: &u32| {
            Face::parse(&file, index).is_ok_and(|face| name_of(&face).contains("CJKsc"))
        };
        let index = index.or_else(|| (0..count).find(is_simplified)).unwrap_or(0);
        if index >= count {
            return Err(FontError::NoSuchFace { index, last: count - 1 });
        }
        let face = Face::parse(&file, index).map_err(|_| FontError::NotAFont)?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(FontError::NoOutlines);
        }
        let forbids = |os2: ttf_parser::os2::Table<'_>| {
            os2.permissions() == Some(Permissions::Restricted)
                || !os2.is_subsetting_allowed()
                || !os2.is_outline_embedding_allowed()
        };
        if face.tables().os2.is_some_and(forbids) {
            return Err(FontError::Restricted);
        }
        let is_bold = face.weight().to_number() >= 600;
        Ok(Self { file: Arc::new(file.into()), index, is_bold })
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::parse(&self.file, self.index).expect("it was parsed when it was added")
    }

    pub(crate) fn name(&self) -> String {
        name_of(&self.face())
    }

    /// The glyph of `character` and its advance in ems.
    pub(super) fn glyph(&self, character: char) -> Option<(u16, f32)> {
        let face = self.face();
        let id = drawn_glyph(&face, character)?;
        Some((id.0, f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em())))
    }

    /// The height of its digits in ems, if it has any.
    pub(super) fn digit_height(&self) -> Option<f32> {
        let face = self.face();
        let bounds = face.glyph_bounding_box(face.glyph_index('7')?)?;
        Some(f32::from(bounds.y_max) / f32::from(face.units_per_em()))
    }

    /// What to add to the distance between two glyphs, in ems.
    pub(super) fn kerning(&self, left: u16, right: u16) -> f32 {
        let face = self.face();
        let units = pair_adjustment(&face, GlyphId(left), GlyphId(right)).unwrap_or(0);
        f32::from(units) / f32::from(face.units_per_em())
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// The glyph of `character`, unless it would come out blank, as those of colour fonts do.
pub(super) fn drawn_glyph(face: &Face<'_>, character: char) -> Option<GlyphId> {
    let id = face.glyph_index(character).filter(|id| id.0 != 0)?;
    (character.is_whitespace() || face.glyph_bounding_box(id).is_some()).then_some(id)
}

/// The PostScript name, with only the characters that PDF readers expect in one.
fn name_of(face: &Face<'_>) -> String {
    let mut names = face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Unnamed".to_owned());
    name.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '-').take(63).collect()
}

fn pair_adjustment(face: &Face<'_>, left: GlyphId, right: GlyphId) -> Option<i16> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| {
        let PositioningSubtable::Pair(pairs) = subtable else { return None };
        let place = pairs.coverage().get(left)?;
        let (first, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(place)?.get(right)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))?
            }
        };
        Some(first.x_advance)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_fonts_have_tabular_digits_and_kerning() {
        for font in Font::built_in() {
            let glyph = |character| font.glyph(character).unwrap();
            assert!(('1'..='9').all(|digit| (glyph(digit).1 - glyph('0').1).abs() < 0.002));
            assert!(font.kerning(glyph('T').0, glyph('o').0) < -0.02);
            assert_eq!(font.glyph('数'), None);
        }
    }

    #[test]
    fn unusable_files_are_refused() {
        let [Font { file, .. }, _] = Font::built_in();
        assert_eq!(Font::new(b"wOF2 and more".to_vec(), None).unwrap_err(), FontError::NotAFont);
        let error = Font::new(file.to_vec(), Some(2)).unwrap_err();
        assert_eq!(error, FontError::NoSuchFace { index: 2, last: 0 });

        let face = Face::parse(&file, 0).unwrap();
        let mut tables = face.raw_face().table_records.into_iter();
        let os2 = tables.find(|table| table.tag == Tag::from_bytes(b"OS/2")).unwrap();
        let mut restricted = file.to_vec();
        restricted[os2.offset as usize + 9] = 2;
        assert_eq!(Font::new(restricted, None).unwrap_err(), FontError::Restricted);
    }
}
