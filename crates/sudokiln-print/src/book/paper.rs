//! Paper sizes and margins.

use std::str::FromStr;

use crate::InvalidOption;
use crate::length::{INCH, MM, length};

/// The least margin that print services accept away from the spine.
pub(super) const LEAST_OUTSIDE: f32 = 0.25 * INCH;

/// The least margin that they accept at the spine, up to so many pages. None binds more than 828.
pub(super) const LEAST_INSIDE: [(usize, f32); 6] = [
    (150, 0.375 * INCH),
    (300, 0.5 * INCH),
    (500, 0.625 * INCH),
    (700, 0.75 * INCH),
    (828, 0.875 * INCH),
    (usize::MAX, INCH),
];

/// The size of a page. The default is A4.
///
/// It parses from `a3`, `a4`, `a5`, `b5`, `jis-b5`, `16k`, `letter`, `legal`, or a width and height
/// from 2 to 48 inches: `6x9`, `8.5x11in`, `170x240mm`, `17x24cm` or `432x648pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Paper {
    /// The common sizes, from the smallest up.
    pub(super) const NAMED: [(&str, Self); 5] = [
        ("a5", Self { width: 148.0 * MM, height: 210.0 * MM }),
        ("a4", Self { width: 210.0 * MM, height: 297.0 * MM }),
        ("letter", Self { width: 8.5 * INCH, height: 11.0 * INCH }),
        ("legal", Self { width: 8.5 * INCH, height: 14.0 * INCH }),
        ("a3", Self { width: 297.0 * MM, height: 420.0 * MM }),
    ];

    /// Sizes that are common only in some countries, so a refusal never suggests them.
    const REGIONAL: [(&str, Self); 3] = [
        ("b5", Self { width: 176.0 * MM, height: 250.0 * MM }),
        ("jis-b5", Self { width: 182.0 * MM, height: 257.0 * MM }),
        ("16k", Self { width: 185.0 * MM, height: 260.0 * MM }),
    ];

    /// A2, A1 and A0, as they are spelt in a plan. A refusal suggests them for the largest grids.
    pub(super) const POSTERS: [(&str, Self); 3] = [
        ("420x594mm", Self { width: 420.0 * MM, height: 594.0 * MM }),
        ("594x841mm", Self { width: 594.0 * MM, height: 841.0 * MM }),
        ("841x1189mm", Self { width: 841.0 * MM, height: 1189.0 * MM }),
    ];

    pub(super) fn usual_margin(self) -> f32 {
        (self.width.min(self.height) * 0.072).clamp(LEAST_OUTSIDE, 0.75 * INCH)
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::NAMED[1].1
    }
}

impl FromStr for Paper {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        let name = text.trim().to_ascii_lowercase();
        let mut all = Self::NAMED.iter().chain(&Self::REGIONAL);
        let named = all.find(|(other, _)| *other == name).map(|&(_, paper)| paper);
        let measured = || {
            let (width, height) = name.split_once(['x', '×'])?;
            let (height, unit) = length(height, INCH)?;
            let (width, _) = length(width, unit)?;
            let is_sensible = |side| (2.0 * INCH..=48.0 * INCH).contains(&side);
            (is_sensible(width) && is_sensible(height)).then_some(Self { width, height })
        };
        let remedy = "write a3, a4, a5, b5, jis-b5, 16k, letter, legal, or sides of 2 to 48 \
                      inches, such as 6x9 or 170x240mm";
        named.or_else(measured).ok_or_else(|| InvalidOption::new(text, "a paper size", remedy))
    }
}

/// A margin from 0.25 to 3 inches. It parses from `0.5`, `0.5in`, `12mm`, `1.2cm` or `36pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin(pub(super) f32);

impl FromStr for Margin {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        // The allowance lets 6.35mm count as a quarter of an inch.
        let sensible = LEAST_OUTSIDE - 0.001..=3.0 * INCH;
        let found = length(text, INCH).filter(|it| sensible.contains(&it.0));
        let remedy = "write a length from 0.25in to 3in, such as 0.5in or 12mm";
        found.map(|it| Self(it.0)).ok_or_else(|| InvalidOption::new(text, "a margin", remedy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_is_named_or_measured() {
        let points =
            |text: &str| text.parse().map(|it: Paper| (it.width.round(), it.height.round()));
        for a4 in ["a4", " A4", "210x297mm", "21 × 29.7 cm", "210mm x 297mm", "595x842pt"] {
            assert_eq!(points(a4), Ok((595.0, 842.0)), "{a4}");
        }
        assert_eq!(points("8.5X11"), points("letter"));
        assert_eq!((points("B5"), points("16K")), (points("176x250mm"), points("185x260mm")));
        assert_eq!(points("9x6in"), Ok((648.0, 432.0)));
        for wrong in ["", "b7", "210x297", "6x", "0x9", "-6x9", "nanx9", "infx9", "6x9x2"] {
            assert!(points(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn a_margin_is_at_least_a_quarter_inch() {
        assert_eq!("0.5".parse(), Ok(Margin(36.0)));
        assert!("6.35mm".parse::<Margin>().is_ok());
        assert!(["6mm", "12", "nan", ""].iter().all(|text| text.parse::<Margin>().is_err()));
    }
}
