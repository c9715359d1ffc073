//! Turning the files that a plan names into fonts, pictures and chapters.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use sudokiln::explain::Language;

use super::{Cause, Refusal};
use crate::book::markdown;
use crate::book::prose::{Block, Chapter};
use crate::image::Image;
use crate::{Fonts, Symbols};

/// About 400 pages of text.
const MOST_MARKDOWN_BYTES: usize = 1 << 20;
/// Enough for 300 dots to the inch on A3 paper.
const MOST_PICTURE_SIDE: u32 = 5000;

pub(super) struct Files<'a> {
    pub(super) read: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
}

fn unusable(field: &str, name: &str, reason: impl Display) -> Refusal {
    Refusal::new(Cause::Plan, field, format_args!("cannot use {name}: {reason}"))
}

impl Files<'_> {
    pub(super) fn bytes(&mut self, field: &str, name: &str) -> Result<Vec<u8>, Refusal> {
        (self.read)(name).map_err(|error| unusable(field, name, error))
    }

    /// Adds a font. A name such as `FILE#2` picks a face of a collection, unless a file has that name.
    pub(super) fn add_font(&mut self, name: &str, fonts: &mut Fonts) -> Result<(), Refusal> {
        let face =
            name.rsplit_once('#').and_then(|(file, index)| Some((file, index.parse().ok()?)));
        let found = match ((self.read)(name), face) {
            (Err(_), Some((file, index))) => (self.read)(file).map(|bytes| (bytes, Some(index))),
            (outcome, _) => outcome.map(|bytes| (bytes, None)),
        };
        let name = format!("the font {name}");
        let (bytes, index) = found.map_err(|error| unusable("font", &name, error))?;
        fonts.add(bytes, index).map_err(|error| unusable("font", &name, error))
    }

    pub(super) fn picture(&mut self, field: &str, name: &str) -> Result<Arc<Image>, Refusal> {
        Image::read(&self.bytes(field, name)?, MOST_PICTURE_SIDE)
            .map_err(|it| unusable(field, name, it))
    }

    /// Pictures as symbols, if any are named.
    pub(super) fn symbols(&mut self, names: &[String]) -> Result<Option<Symbols>, Refusal> {
        let files = names.iter().map(|name| Ok((name, self.bytes("pictures", name)?)));
        let files = files.collect::<Result<Vec<_>, Refusal>>()?;
        let symbols = (!files.is_empty()).then(|| Symbols::pictures(&files)).transpose();
        symbols.map_err(|error| Refusal::new(Cause::Plan, "pictures", error))
    }

    /// The chapters of Markdown files, whose older encodings are told apart by `language`.
    pub(super) fn chapters(
        &mut self,
        field: &str,
        names: &[String],
        language: Language,
    ) -> Result<Vec<Chapter>, Refusal> {
        let mut all = Vec::new();
        for name in names {
            let bytes = self.bytes(field, name)?;
            if bytes.len() > MOST_MARKDOWN_BYTES {
                return Err(unusable(field, name, "it is larger than 1 MB"));
            }
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, true);
            let country = (language == Language::Chinese).then_some(&b"cn"[..]);
            let text = detector.guess(country, Utf8Detection::Allow).decode(&bytes).0;
            if text.contains('\0') {
                return Err(unusable(field, name, "it is not text; save it as Markdown"));
            }
            let folder = &name[..name.rfind(['/', '\\']).map_or(0, |at| at + 1)];
            let chapters =
                self.markdown(field, &text, folder).map_err(|it| unusable(field, name, it))?;
            if chapters.is_empty() {
                return Err(unusable(field, name, "it has nothing to print"));
            }
            all.extend(chapters);
        }
        Ok(all)
    }

    /// The blocks of the Markdown that is the value of the plan's key `field`.
    pub(super) fn blocks(&mut self, field: &str, text: &str) -> Result<Vec<Block>, Refusal> {
        let chapters = self.markdown(field, text, "").map_err(|it| unusable(field, field, it))?;
        Ok(chapters.into_iter().flat_map(Chapter::into_blocks).collect())
    }

    /// Reads Markdown whose pictures are named relative to `folder`.
    fn markdown(&mut self, field: &str, text: &str, folder: &str) -> Result<Vec<Chapter>, String> {
        markdown::read(text, &mut |link| {
            if link.contains("://") {
                return Err(format!("{link} is not a file; save the picture beside the text"));
            }
            // Editors write a space in a link in this way.
            let name = link.replace("%20", " ");
            let folder = if name.starts_with('/') { "" } else { folder };
            self.picture(field, &format!("{folder}{name}")).map_err(|refusal| refusal.to_string())
        })
    }
}
