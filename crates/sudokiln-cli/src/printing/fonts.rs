//! The fonts that the user names.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use sudokiln_print::Fonts;

use super::MOST_FILE_BYTES;
use crate::input::{Origin, read_file};

#[derive(Args)]
pub(crate) struct FontOptions {
    /// A .ttf, .otf or .ttc file (FILE#2 picks a face); repeat it for bold or for more scripts [default: Inter, then the system's fonts]
    #[arg(long = "font", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl FontOptions {
    pub(crate) fn are_named(&self) -> bool {
        !self.files.is_empty()
    }

    /// The files that it reads.
    pub(crate) fn origins(&self) -> impl Iterator<Item = Origin> {
        self.files.iter().map(|path| Origin::File(face_of(path).map_or(&**path, |it| it.0).into()))
    }

    /// Loads the named fonts. The system's fonts are searched only if no font is named, either here
    /// or by the plan, which `is_named_by_plan` says.
    pub(crate) fn load(&self, is_named_by_plan: bool) -> anyhow::Result<Fonts> {
        let mut fonts = if self.are_named() || is_named_by_plan {
            Fonts::built_in()
        } else {
            Fonts::with_system()
        };
        for path in &self.files {
            let (file, index) = face_of(path).unwrap_or((path, None));
            let add = |bytes| Ok(fonts.add(bytes, index)?);
            let context = || format!("cannot use the font {}", path.display());
            read_file(file, MOST_FILE_BYTES).and_then(add).with_context(context)?;
        }
        Ok(fonts)
    }
}

/// Splits `FILE#2`, unless a file has that very name.
fn face_of(path: &Path) -> Option<(&Path, Option<u32>)> {
    let (file, index) = path.to_str().filter(|_| !path.exists())?.rsplit_once('#')?;
    Some((Path::new(file), Some(index.parse().ok()?)))
}
