//! What stands for the digits on the page.

use std::str::FromStr;
use std::sync::Arc;

use sudokiln::{Digit, Rules, Variant};

use crate::InvalidOption;
use crate::draw::SHAPE_COUNT;
use crate::image::Image;
use crate::option::choose;

/// The warning for bold clues among symbols that have no bold form.
pub(crate) const NO_BOLD_DRAWINGS: &str = "bold-clues has no effect on shapes and pictures";

/// Enough for 300 dots to the inch in the largest cell.
#[cfg(feature = "plan")]
const MOST_PICTURE_SIDE: u32 = 600;

/// What stands for the digits. The default is 1 to 9 and then A to P.
///
/// It parses from `digits` (the default), `numbers` (1 to 25), `letters` (A to Y) or `shapes`.
///
/// ```
/// use sudokiln_print::{Picture, Symbols};
///
/// let (grid, word) = ("1..4.4....1.2..3".parse()?, Symbols::word("MATH")?);
/// assert!(Picture::new(&grid).symbols(&word)?.svg().contains(">H</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Symbols(pub(crate) Set);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Set {
    #[default]
    Digits,
    Numbers,
    Letters,
    Word(Arc<[char]>),
    Shapes,
    Pictures(Arc<[Arc<Image>]>),
}

/// What stands for one digit.
pub(crate) enum Symbol<'a> {
    Text(String),
    /// By its place among the shapes.
    Shape(usize),
    Picture(&'a Arc<Image>),
}

/// Why some symbols cannot serve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SymbolsError(String);

pub(crate) static DIGITS: Symbols = Symbols(Set::Digits);

impl FromStr for Symbols {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        let sets = [
            ("digits", Set::Digits),
            ("numbers", Set::Numbers),
            ("letters", Set::Letters),
            ("shapes", Set::Shapes),
        ];
        choose(text, "a set of symbols", &sets).map(Self)
    }
}

impl Symbols {
    /// The characters of `word`, without its spaces: the first for 1, the second for 2, and so on.
    /// A grid needs exactly as many as it has rows, and no two may be alike.
    pub fn word(word: &str) -> Result<Self, SymbolsError> {
        let characters = word.chars();
        #[cfg(feature = "fonts")]
        let characters = unicode_normalization::UnicodeNormalization::nfc(characters);
        let letters: Vec<_> = characters.filter(|it| !it.is_whitespace()).collect();
        let refuse = |reason: String| Err(SymbolsError(reason));
        if !(Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&letters.len()) {
            return refuse(format!("a word needs 4 to 25 letters, and this has {}", letters.len()));
        }
        for (at, &letter) in letters.iter().enumerate() {
            if letter.is_control() || crate::text::is_invisible(letter) || is_accent(letter) {
                return refuse(format!("U+{:04X} cannot stand alone in a cell", u32::from(letter)));
            }
            if letters[..at].iter().any(|other| other.to_lowercase().eq(letter.to_lowercase())) {
                return refuse(format!(
                    "\"{word}\" has {letter} twice, but its letters must all differ"
                ));
            }
        }
        Ok(Self(Set::Word(letters.into())))
    }

    /// Pictures from PNG or JPEG files, each with a name for messages. The first stands for 1, and a
    /// grid takes as many as it has rows.
    #[cfg(feature = "plan")]
    pub fn pictures(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Self, SymbolsError> {
        if !(Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&files.len()) {
            let count = files.len();
            return Err(SymbolsError(format!("symbols need 4 to 25 pictures, not {count}")));
        }
        let mut images = Vec::new();
        for (name, file) in files {
            let refuse = |reason| {
                SymbolsError(format!("cannot use the picture {}: {reason}", name.as_ref()))
            };
            let image = Image::read(file.as_ref(), MOST_PICTURE_SIDE).map_err(refuse)?;
            if let Some(twin) = images.iter().position(|other| *other == image) {
                return Err(refuse(format!("it is the same as {}", files[twin].0.as_ref())));
            }
            images.push(image);
        }
        Ok(Self(Set::Pictures(images.into())))
    }

    /// Fails unless they can stand for the digits of a grid with these rules.
    pub(crate) fn check_rules(&self, rules: &Rules) -> Result<(), SymbolsError> {
        self.check(rules.size(), rules.variants())?;
        // The library draws such clues with letters.
        let mut listed = rules.marks().iter().flat_map(|mark| &mark.digits);
        match self.0 == Set::Numbers && listed.any(|digit| digit.get() > 9) {
            true => {
                Err(SymbolsError("clues that list digits have no room for numbers over 9".into()))
            }
            false => Ok(()),
        }
    }

    pub(crate) fn check(&self, size: usize, variants: &[Variant]) -> Result<(), SymbolsError> {
        let (name, count) = match &self.0 {
            Set::Digits | Set::Numbers => return Ok(()),
            Set::Letters => ("letters", Rules::MAX_SIZE),
            Set::Word(letters) => ("letters in the word", letters.len()),
            Set::Shapes => ("shapes", SHAPE_COUNT),
            Set::Pictures(images) => ("pictures", images.len()),
        };
        if let Some(variant) = variants.iter().find(|it| it.reads_values()) {
            return Err(SymbolsError(format!(
                "the {variant} rule works with the values of digits, which {} do not have; use \
                 digits or numbers",
                name.split(' ').next().unwrap_or(name)
            )));
        }
        match count < size || count > size && matches!(self.0, Set::Word(_)) {
            true => Err(SymbolsError(format!(
                "a {size}x{size} grid needs {size} {name}, and there are {count}"
            ))),
            false => Ok(()),
        }
    }

    /// The key of a plan that chooses them.
    pub(crate) fn option(&self) -> &'static str {
        match self.0 {
            Set::Word(_) => "word",
            Set::Pictures(_) => "pictures",
            _ => "symbols",
        }
    }

    /// Whether they are drawings rather than text.
    pub(crate) fn are_drawn(&self) -> bool {
        matches!(self.0, Set::Shapes | Set::Pictures(_))
    }

    /// Fails unless they read as the words of a step do in a grid of `size` rows.
    pub(crate) fn check_for_steps(&self, size: usize) -> Result<(), SymbolsError> {
        match self.0 == Set::Digits || self.0 == Set::Numbers && size <= 9 {
            true => Ok(()),
            false => Err(SymbolsError(
                "steps are explained in digits, so they cannot be drawn in other symbols".into(),
            )),
        }
    }

    /// The symbol of a digit of a grid that they were checked for.
    pub(crate) fn of(&self, digit: Digit) -> Symbol<'_> {
        let place = digit.get() - 1;
        match &self.0 {
            Set::Digits => Symbol::Text(digit.symbol().into()),
            Set::Numbers => Symbol::Text(digit.get().to_string()),
            Set::Letters => Symbol::Text(char::from(b'A' + place).into()),
            Set::Word(letters) => Symbol::Text(letters[usize::from(place)].into()),
            Set::Shapes => Symbol::Shape(place.into()),
            Set::Pictures(images) => Symbol::Picture(&images[usize::from(place)]),
        }
    }
}

fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_needs_different_letters_that_can_be_seen() {
        assert_eq!(Symbols::word("春 夏 秋 冬"), Symbols::word("春夏秋冬"));
        let cases = [
            ("Area", "twice"),
            ("cat", "has 3"),
            ("ab\u{200b}c", "U+200B"),
            ("ab\u{1}c", "U+0001"),
        ];
        for (word, complaint) in cases {
            assert!(Symbols::word(word).unwrap_err().to_string().contains(complaint), "{word}");
        }
    }

    #[test]
    fn only_rules_that_ignore_values_take_letters() {
        let letters: Symbols = "Letters".parse().unwrap();
        for variant in [Variant::Jigsaw, Variant::AntiKnight, Variant::Samurai, Variant::Clone] {
            assert_eq!(letters.check(9, &[variant]), Ok(()));
        }
        for variant in [Variant::Killer, Variant::Thermo, Variant::OddEven, Variant::Quadruple] {
            assert!(letters.check(9, &[Variant::Diagonal, variant]).is_err(), "{variant}");
            assert_eq!(Symbols(Set::Numbers).check(12, &[variant]), Ok(()));
        }
    }
}
