//! The search among installed fonts for one that has a character.

use fontdb::{Database, FaceInfo, Stretch, Style};
use ttf_parser::Face;

use super::face::{Font, drawn_glyph};

/// Sans-serif faces for Simplified Chinese, which go best with the built-in font.
const FAVOURITES: [&str; 8] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "Noto Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
];

pub(super) struct Installed(Database);

impl Installed {
    pub(super) fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self(database)
    }

    /// The best font that has `character`. The order of files on the disk plays no part.
    pub(super) fn find(&self, character: char, is_bold: bool) -> Option<Font> {
        // These fonts draw a placeholder for every character.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces: Vec<_> = self.0.faces().filter(is_real).collect();
        faces.sort_by_key(|face| rank(face, is_bold));
        faces.iter().find_map(|face| {
            let load = |file: &[u8], index| {
                drawn_glyph(&Face::parse(file, index).ok()?, character)?;
                Font::new(file.to_vec(), Some(index)).ok()
            };
            self.0.with_face_data(face.id, load).flatten()
        })
    }
}

fn rank(face: &FaceInfo, is_bold: bool) -> impl Ord + '_ {
    let is_called = |name: &&str| face.families.iter().any(|(family, _)| family == name);
    let favour = FAVOURITES.iter().position(is_called).unwrap_or(FAVOURITES.len());
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let distance = face.weight.0.abs_diff(if is_bold { 700 } else { 400 });
    (favour, is_odd, distance, !face.post_script_name.contains("Sans"), &face.post_script_name)
}
