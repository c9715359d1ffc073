//! The colours of a figure's roles.

use sudokiln::figure::{Layer, Piece, PieceRole};

use crate::Ink;
use crate::scene::Colour;

impl Ink {
    /// The colour of a piece. Every tint is at least 10% black, since a press loses paler ones.
    pub(super) fn of(self, piece: &Piece) -> Colour {
        let hue =
            |colour, grey| if self == Self::Colour { Colour(colour) } else { Colour::grey(grey) };
        match piece.role {
            PieceRole::Paper | PieceRole::White => Colour::WHITE,
            PieceRole::CellLine => Colour::FAINT,
            // Digits are written over the lines of this layer.
            PieceRole::Outline if piece.layer == Layer::Marks => Colour::grey(140),
            PieceRole::Outline => Colour::SOFT,
            PieceRole::Shade => Colour::grey(225),
            PieceRole::Band => Colour::grey(195),
            PieceRole::Note => Colour::SOFT,
            PieceRole::FirstHue => hue([110, 214, 120], 180),
            PieceRole::SecondHue => hue([226, 160, 240], 185),
            PieceRole::ThirdHue => hue([120, 195, 245], 180),
            PieceRole::Area => hue([255, 241, 200], 229),
            PieceRole::Pattern => hue([251, 216, 128], 200),
            PieceRole::Glow => hue([232, 160, 32], 150),
            PieceRole::Apart => hue([128, 66, 0], 0),
            PieceRole::On => hue([17, 122, 56], 0),
            PieceRole::Off => hue([38, 89, 196], 0),
            PieceRole::Wrong => hue([200, 30, 30], 0),
            _ => Colour::BLACK,
        }
    }

    /// The colour of digits that are not given.
    pub(super) fn of_entries(self) -> Colour {
        if self == Self::Colour { Colour([29, 78, 176]) } else { Colour::BLACK }
    }
}
