//! The options of `render` that choose a picture's ink, lines and size.

use std::str::FromStr;

use sudokiln_print::{Ink, InvalidOption, LineWeights, Picture, Width};

use crate::{Call, Fault};

/// How a picture looks, whatever it shows.
pub struct Look {
    /// The width on paper.
    pub width: Option<Width>,
    ink: Option<Ink>,
    line_weights: Option<LineWeights>,
    bold_clues: bool,
    no_border: bool,
}

impl Look {
    /// The picture with this look.
    pub fn apply<'a>(&self, mut picture: Picture<'a>) -> Picture<'a> {
        picture = self.ink.into_iter().fold(picture, Picture::ink);
        picture = self.line_weights.into_iter().fold(picture, Picture::line_weights);
        if self.bold_clues {
            picture = picture.bold_clues();
        }
        if self.no_border {
            picture = picture.no_border();
        }
        self.width.into_iter().fold(picture, Picture::width)
    }
}

impl Call<'_> {
    /// The look that the call `render` asks for.
    pub fn look(&self) -> Result<Look, Fault> {
        let wishes = &self.arguments;
        let line_weights = wishes.line_weights.map(|[thin, thick]| format!("{thin},{thick}"));
        Ok(Look {
            width: parsed("width", wishes.width.as_deref())?,
            ink: parsed("ink", wishes.ink.as_deref())?,
            line_weights: parsed("line_weights", line_weights.as_deref())?,
            bold_clues: wishes.bold_clues,
            no_border: wishes.no_border,
        })
    }
}

fn parsed<T: FromStr<Err = InvalidOption>>(
    name: &str,
    text: Option<&str>,
) -> Result<Option<T>, Fault> {
    let fault = |error| Fault::invalid(&format_args!("in \"{name}\": {error}"));
    text.map(str::parse).transpose().map_err(fault)
}
