//! The scene: fills, lines and text that every output format draws alike.
//!
//! Lengths are in points, from the top left corner, with y growing downwards.

pub(crate) type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);
    /// For what matters less. It is still dark enough to survive a photocopier.
    pub(crate) const SOFT: Self = Self::grey(85);

    pub(crate) const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    /// The two as inks on top of each other. Print services refuse real transparency.
    pub(crate) fn over(self, other: Self) -> Self {
        Self([0, 1, 2].map(|at| (u16::from(self.0[at]) * u16::from(other.0[at]) / 255) as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub(crate) Vec<Segment>);

impl Path {
    pub(crate) fn line(from: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    pub(crate) fn polygon(corners: &[Point]) -> Self {
        let first = corners.iter().take(1).copied().map(Segment::Move);
        let others = corners.iter().skip(1).copied().map(Segment::Line);
        Self(first.chain(others).chain([Segment::Close]).collect())
    }

    pub(crate) fn rectangle((x, y): Point, width: f32, height: f32) -> Self {
        Self::polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    }

    pub(crate) fn circle((x, y): Point, radius: f32) -> Self {
        // How far out the control points of a quarter circle lie.
        const REACH: f32 = 0.552_284_8;
        let at = |across: f32, down: f32| (x + across * radius, y + down * radius);
        let quarter = |(a, b): Point| {
            let controls = [at(a - b * REACH, b + a * REACH), at(a * REACH - b, b * REACH + a)];
            Segment::Curve([controls[0], controls[1], at(-b, a)])
        };
        let quarters = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
        Self([&[Segment::Move(at(1.0, 0.0))], &quarters[..], &[Segment::Close]].concat())
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    fn shift(&mut self, (across, down): Point) {
        let shift = |point: &mut Point| *point = (point.0 + across, point.1 + down);
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => shift(point),
                Segment::Curve(points) => points.iter_mut().for_each(shift),
                Segment::Close => {}
            }
        }
    }
}

/// Lines have flat ends and sharp corners.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The lengths of a dash and of a gap.
    pub(crate) dashes: Option<[f32; 2]>,
}

impl Pen {
    pub(crate) const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashes: None }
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

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
}

impl Look {
    pub(crate) const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK }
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
pub(crate) enum Shape {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// Shapes in the order of painting, all within the width and height.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) shapes: Vec<Shape>,
}

impl Scene {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.shapes.push(Shape::Fill(path, colour));
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.0.is_empty() {
            self.shapes.push(Shape::Stroke(path, pen));
        }
    }

    pub(crate) fn text(&mut self, content: impl ToString, at: Point, anchor: Anchor, look: Look) {
        let content = content.to_string();
        if !content.is_empty() {
            self.shapes.push(Shape::Text(Text { content, at, anchor, look }));
        }
    }

    /// Draws `other` with its top left corner at `corner`.
    pub(crate) fn place(&mut self, mut other: Self, corner: Point) {
        for shape in &mut other.shapes {
            match shape {
                Shape::Fill(path, _) | Shape::Stroke(path, _) => path.shift(corner),
                Shape::Text(Text { at, .. }) => *at = (at.0 + corner.0, at.1 + corner.1),
            }
        }
        self.shapes.append(&mut other.shapes);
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
