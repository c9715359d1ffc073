//! The values of `--format`.

use std::sync::LazyLock;

use sudokiln::format::Format;

use super::names::Names;

/// A format of text, or one of those that only `render` and `book` write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnyFormat {
    Text(Format),
    Drawn(Medium),
}

impl AnyFormat {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Drawn(medium) => medium.name(),
        }
    }

    /// The format for a command that writes text.
    pub(crate) fn text(self) -> anyhow::Result<Format> {
        let Self::Text(format) = self else {
            anyhow::bail!(
                "this command writes no {}; pass its puzzles to `render` or `book`",
                self.name()
            )
        };
        Ok(format)
    }
}

/// A format of pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Svg,
    Png,
    Pdf,
}

impl Medium {
    pub(crate) const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|medium| medium.name().eq_ignore_ascii_case(name))
    }
}

/// `text` is another name for `grid`, the format for people, since some commands draw no grid.
pub(super) fn format_names() -> Names<AnyFormat> {
    static ALL: LazyLock<Vec<AnyFormat>> = LazyLock::new(|| {
        let texts = Format::ALL.iter().copied().map(AnyFormat::Text);
        texts.chain(Medium::ALL.map(AnyFormat::Drawn)).collect()
    });
    let parse = |name: &str| match Medium::named(name) {
        Some(medium) => Ok(AnyFormat::Drawn(medium)),
        None if name == "text" => Ok(AnyFormat::Text(Format::Grid)),
        None => name.parse().map(AnyFormat::Text),
    };
    Names { values: &ALL, name: AnyFormat::name, parse }
}
