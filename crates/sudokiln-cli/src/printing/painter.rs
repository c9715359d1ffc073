//! Turning pictures into files, as `render` and `daily` do.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, ensure};
use clap::Args;
use sudokiln_print::{Fonts, InvalidOption, Picture, Symbols, Width};

use super::{FontOptions, Halt, LookOptions, MOST_FILE_BYTES, PendingFile};
use crate::input::{Origin, read_file};
use crate::options::Medium;
use crate::run::Run;

/// The resolution that printers ask for.
const USUAL_DPI: u32 = 300;

#[derive(Args)]
pub(crate) struct PictureOptions {
    /// The width on paper, such as 80mm, or that of a PNG in pixels [default: by the grid]
    #[arg(long, value_name = "LENGTH|PIXELS")]
    width: Option<AnyWidth>,

    /// The resolution of a PNG whose --width is a length [default: 300]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,

    /// Leave out the white border
    #[arg(long)]
    no_border: bool,

    /// Draw the text of an SVG as outlines, so that it needs no font
    #[arg(long)]
    outline_text: bool,

    #[command(flatten)]
    fonts: FontOptions,

    #[command(flatten)]
    look: LookOptions,
}

#[derive(Clone, Copy)]
enum AnyWidth {
    Pixels(u32),
    OnPaper(Width),
}

impl FromStr for AnyWidth {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        text.parse().map(Self::Pixels).or_else(|_| text.parse().map(Self::OnPaper))
    }
}

/// The options with their files read.
pub(crate) struct Painter<'a> {
    options: &'a PictureOptions,
    medium: Medium,
    fonts: Fonts,
    symbols: Symbols,
}

impl PictureOptions {
    pub(crate) fn are_given(&self) -> bool {
        let has_size = self.width.is_some() || self.dpi.is_some();
        has_size
            || self.no_border
            || self.outline_text
            || self.fonts.are_named()
            || self.look.are_given()
    }

    /// Refuses the options that `medium` has no use for.
    pub(crate) fn open(&self, medium: Medium) -> anyhow::Result<Painter<'_>> {
        let (is_png, is_svg) = (medium == Medium::Png, medium == Medium::Svg);
        ensure!(
            is_png || !matches!(self.width, Some(AnyWidth::Pixels(_))),
            "--width in pixels is only for png; for a size on paper, write a length such as 80mm"
        );
        ensure!(
            self.dpi.is_none() || is_png && matches!(self.width, Some(AnyWidth::OnPaper(_))),
            "--dpi is only for a png whose --width is a length, such as 80mm"
        );
        ensure!(is_svg || !self.outline_text, "--outline-text is only for svg");
        ensure!(
            !self.fonts.are_named() || !is_svg || self.outline_text,
            "--font is only for png, pdf and --outline-text; the viewer of an svg chooses its font"
        );
        let read = |name| {
            let bytes = read_file(Path::new(name), MOST_FILE_BYTES);
            Ok((name, bytes.with_context(|| format!("cannot use the picture {name}"))?))
        };
        let files = self.look.pictures.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
        let symbols = match files.is_empty() {
            true => self.look.symbols().cloned().unwrap_or_default(),
            false => Symbols::pictures(&files)?,
        };
        Ok(Painter { options: self, medium, fonts: self.fonts.load(false)?, symbols })
    }
}

impl Painter<'_> {
    /// Writes one picture, or the pages of a PDF, to `path` or else to standard output.
    pub(crate) fn write(
        &self,
        path: Option<&Path>,
        pictures: &[Picture<'_>],
        run: &Run,
    ) -> anyhow::Result<()> {
        path.into_iter().try_for_each(|path| self.check_name(path))?;
        let file = PendingFile::open(path)?;
        let file = if self.medium == Medium::Svg { file } else { file.for_binary()? };
        file.write(&self.encode(pictures)?)?.commit()?;
        self.warn(pictures, run)
    }

    /// Writes each picture to a file of its own. All are drawn before any is written, so that a
    /// failure to draw leaves no part of a series.
    pub(crate) fn write_each(
        &self,
        names: &[String],
        pictures: &[Picture<'_>],
        run: &Run,
    ) -> anyhow::Result<()> {
        names.iter().try_for_each(|name| self.check_name(name.as_ref()))?;
        let encode = |picture| Halt::if_due(run).and_then(|()| self.encode(picture));
        let files: Vec<_> = pictures.chunks(1).map(encode).collect::<Result<_, _>>()?;
        PendingFile::write_series(names, &files)?;
        self.warn(pictures, run)
    }

    /// Gives the warnings of the first picture that has any, since a series would repeat them.
    fn warn(&self, pictures: &[Picture<'_>], run: &Run) -> anyhow::Result<()> {
        for &picture in pictures {
            let warnings = self.finish(picture)?.warnings();
            warnings.iter().for_each(|warning| run.say(format_args!("warning: {warning}")));
            if !warnings.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn check_name(&self, path: &Path) -> anyhow::Result<()> {
        let pictures = self.options.look.pictures.iter().map(|name| Origin::File(name.into()));
        check_not_an_input(path, pictures.chain(self.options.fonts.origins()))
    }

    fn encode(&self, pictures: &[Picture<'_>]) -> anyhow::Result<Vec<u8>> {
        let pictures = pictures.iter().map(|&it| self.finish(it)).collect::<Result<Vec<_>, _>>()?;
        let (first, options) =
            (pictures.first().context("there is no puzzle to draw")?, self.options);
        let pixels = options.width.map(|width| match width {
            AnyWidth::Pixels(pixels) => pixels,
            AnyWidth::OnPaper(width) => width.pixels(options.dpi.unwrap_or(USUAL_DPI)),
        });
        Ok(match self.medium {
            Medium::Svg if options.outline_text => first.outlined_svg(&self.fonts)?.into_bytes(),
            Medium::Svg => first.svg().into_bytes(),
            Medium::Png => first.png(&self.fonts, pixels)?,
            Medium::Pdf => Picture::pdf(&pictures, &self.fonts)?,
        })
    }

    fn finish<'p>(&'p self, picture: Picture<'p>) -> anyhow::Result<Picture<'p>> {
        let (options, look) = (self.options, &self.options.look);
        let mut picture = picture.symbols(&self.symbols)?;
        picture = look.ink.into_iter().fold(picture, Picture::ink);
        picture = look.line_weights.into_iter().fold(picture, Picture::line_weights);
        if look.bold_clues {
            picture = picture.bold_clues();
        }
        if options.no_border {
            picture = picture.no_border();
        }
        if let Some(AnyWidth::OnPaper(width)) = options.width {
            picture = picture.width(width);
        }
        Ok(picture)
    }
}

/// Refuses to write over one of the `inputs`.
pub(crate) fn check_not_an_input(
    output: &Path,
    mut inputs: impl Iterator<Item = Origin>,
) -> anyhow::Result<()> {
    let is_input = inputs.any(|input| input.is_file(output));
    ensure!(!is_input, "{} is an input; choose another name for the output", output.display());
    Ok(())
}
