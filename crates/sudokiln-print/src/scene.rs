//! The scene: fills, lines and text that every output format draws alike.
//!
//! Lengths are in points, from the top left corner, with y growing downwards.

use std::sync::Arc;

pub(crate) use sudokiln::figure::{Path, Point, Segment};

use crate::image::Image;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);
    /// The grey of secondary text. It is still dark enough to survive a photocopier.
    pub(crate) const SOFT: Self = Self::grey(68);
    /// For the thin lines between cells and under headers.
    pub(crate) const FAINT: Self = Self::grey(120);

    pub(crate) const fn grey(level: u8) -> Self {
        Self([level; 3])
    }
}

pub(crate) fn circle((x, y): Point, radius: f32) -> Path {
    // How far out the control points of a quarter circle lie.
    const REACH: f32 = 0.552_284_8;
    let at = |across: f32, down: f32| (x + across * radius, y + down * radius);
    let quarter = |(a, b): Point| {
        let controls = [at(a - b * REACH, b + a * REACH), at(a * REACH - b, b * REACH + a)];
        Segment::Curve([controls[0], controls[1], at(-b, a)])
    };
    let quarters = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
    Path([&[Segment::Move(at(1.0, 0.0))], &quarters[..], &[Segment::Close]].concat())
}

/// A rectangle with round corners, from the origin.
pub(crate) fn rounded_box((width, height): Point, radius: f32) -> Path {
    let (quarters, mut path) = (circle((0.0, 0.0), radius).0.into_iter().skip(1), Path(Vec::new()));
    let centres = [
        (width - radius, height - radius),
        (radius, height - radius),
        (radius, radius),
        (width - radius, radius),
    ];
    let starts = [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)];
    for ((quarter, (x, y)), start) in quarters.zip(centres).zip(starts) {
        let lead = if path.0.is_empty() { Segment::Move(start) } else { Segment::Line(start) };
        let mut corner = Path(vec![lead, quarter]);
        corner.move_points(|point| (x + point.0, y + point.1));
        path.0.extend(corner.0);
    }
    path.0.push(Segment::Close);
    path
}

/// How a line ends. Only one with round ends has round corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    Flat,
    Round,
    /// Flat, and half its width beyond its end.
    Square,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The lengths of a dash and of a gap.
    pub(crate) dashes: Option<[f32; 2]>,
    pub(crate) ends: Ends,
}

impl Pen {
    pub(crate) const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashes: None, ends: Ends::Flat }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// Which part of a line of text lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Upright,
    /// Slanted upright type, which stands in for italics.
    Slanted,
    /// Turned to be read from the top down, as on a spine.
    Downwards,
}

impl Pose {
    /// Where a point of upright text goes, as measured from the start of its baseline.
    pub(crate) fn apply(self, (along, down): Point) -> Point {
        match self {
            Self::Upright => (along, down),
            Self::Slanted => (along - 0.18 * down, down),
            Self::Downwards => (-down, along),
        }
    }
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
    pub(crate) pose: Pose,
}

impl Look {
    pub(crate) const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK, pose: Pose::Upright }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub(crate) const fn soft(size: f32) -> Self {
        Self { colour: Colour::SOFT, ..Self::regular(size) }
    }
}

/// One line. It is placed by the middle of its digits' height, so any font centres in a cell.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub(crate) content: String,
    pub(crate) at: Point,
    pub(crate) anchor: Anchor,
    pub(crate) look: Look,
}

#[derive(Clone, Debug)]
pub(crate) enum Painting {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
    Image(Placed),
}

/// An image with its top left corner, and its width and height on the page.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub(crate) image: Arc<Image>,
    pub(crate) at: Point,
    pub(crate) size: Point,
}

/// What is painted, in order, all within the width and height.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) paintings: Vec<Painting>,
}

impl Scene {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, paintings: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.paintings.push(Painting::Fill(path, colour));
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.0.is_empty() {
            self.paintings.push(Painting::Stroke(path, pen));
        }
    }

    pub(crate) fn text(&mut self, content: impl ToString, at: Point, anchor: Anchor, look: Look) {
        let content = content.to_string();
        if !content.is_empty() {
            self.paintings.push(Painting::Text(Text { content, at, anchor, look }));
        }
    }

    /// Draws `image` around `middle`, as large as fits in the width and height of `room`.
    pub(crate) fn image(&mut self, image: &Arc<Image>, middle: Point, room: Point) {
        let size = image.size_within(room);
        let at = (middle.0 - size.0 / 2.0, middle.1 - size.1 / 2.0);
        self.paintings.push(Painting::Image(Placed { image: image.clone(), at, size }));
    }

    /// The size of the smallest type, rounded down to a tenth, if that is under `least`.
    pub(crate) fn type_under(&self, least: f32) -> Option<f32> {
        let sizes = self.paintings.iter().filter_map(|painting| match painting {
            Painting::Text(text) => Some(text.look.size),
            _ => None,
        });
        // The allowance covers the rounding of sizes in the files.
        let smallest = sizes.reduce(f32::min).filter(|&size| size < least - 0.005)?;
        Some((smallest * 10.0).floor() / 10.0)
    }

    /// Makes soft text and faint lines black. Tints stay, since digits are written over them.
    pub(crate) fn blacken(&mut self) {
        for painting in &mut self.paintings {
            match painting {
                Painting::Text(Text { look: Look { colour, .. }, .. })
                | Painting::Stroke(_, Pen { colour, .. })
                    if [Colour::SOFT, Colour::FAINT].contains(colour) =>
                {
                    *colour = Colour::BLACK;
                }
                _ => {}
            }
        }
    }

    /// Draws `other` with its top left corner at `corner`.
    pub(crate) fn place(&mut self, mut other: Self, corner: Point) {
        let shifted = |(x, y): Point| (x + corner.0, y + corner.1);
        for painting in &mut other.paintings {
            match painting {
                Painting::Fill(path, _) | Painting::Stroke(path, _) => path.move_points(shifted),
                Painting::Text(Text { at, .. }) | Painting::Image(Placed { at, .. }) => {
                    *at = shifted(*at)
                }
            }
        }
        self.paintings.append(&mut other.paintings);
    }

    /// Grows downwards by `gap` and then by `other`, which is centred.
    pub(crate) fn stack(&mut self, gap: f32, other: Self) {
        let corner = ((self.width - other.width) / 2.0, self.height + gap);
        self.height += gap + other.height;
        self.place(other, corner);
    }
}

/// A length as files state it: to a hundredth, which is finer than any printer's dot.
pub(crate) fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
