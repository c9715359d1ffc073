//! Paths, and the arithmetic of points.

use std::fmt;

use serde::{Serialize, Serializer};

/// A distance to the right, and one downwards.
pub type Point = (f32, f32);

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a new run.
    Move(Point),
    /// Goes straight to a point.
    Line(Point),
    /// A cubic curve: two control points, then the end.
    Curve([Point; 3]),
    /// Goes back to the start of the run.
    Close,
}

/// Lines and curves. As text and in JSON it is SVG path data, such as `M0 0L1 2`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    /// One straight line.
    pub fn line(from: Point, to: Point) -> Self {
        Self::through(&[from, to])
    }

    /// Straight lines from each point to the next.
    pub fn through(points: &[Point]) -> Self {
        let first = points.iter().take(1).copied().map(Segment::Move);
        Self(first.chain(points.iter().skip(1).copied().map(Segment::Line)).collect())
    }

    /// The same, and back to the first.
    pub fn polygon(corners: &[Point]) -> Self {
        let mut path = Self::through(corners);
        path.0.push(Segment::Close);
        path
    }

    /// A rectangle from its top left corner.
    pub fn rectangle((x, y): Point, width: f32, height: f32) -> Self {
        Self::polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    }

    pub(crate) fn square((x, y): Point, side: f32) -> Self {
        Self::rectangle((x - side / 2.0, y - side / 2.0), side, side)
    }

    /// Replaces every point by what `to` makes of it.
    pub fn move_points(&mut self, to: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = to(*point),
                Segment::Curve(points) => *points = points.map(&to),
                Segment::Close => {}
            }
        }
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&segment| match segment {
            Segment::Move((x, y)) => write!(f, "M{x} {y}"),
            Segment::Line((x, y)) => write!(f, "L{x} {y}"),
            Segment::Curve([a, b, end]) => {
                write!(f, "C{} {} {} {} {} {}", a.0, a.1, b.0, b.1, end.0, end.1)
            }
            Segment::Close => f.write_str("Z"),
        })
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(crate) fn between(one: Point, other: Point) -> Point {
    (f32::midpoint(one.0, other.0), f32::midpoint(one.1, other.1))
}

/// The way from one point to another.
#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub(crate) length: f32,
    /// A step of length 1, or of 0 between equal points.
    unit: Point,
}

impl Heading {
    pub(crate) fn new(from: Point, to: Point) -> Self {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        // Unlike `hypot`, a square root is the same on every platform.
        let length = (across * across + down * down).sqrt();
        let divisor = length.max(f32::EPSILON);
        Self { length, unit: (across / divisor, down / divisor) }
    }

    /// The point that lies `ahead` of `start` this way, and `aside` to the right.
    pub(crate) fn step(self, start: Point, ahead: f32, aside: f32) -> Point {
        let (across, down) = self.unit;
        (start.0 + across * ahead - down * aside, start.1 + down * ahead + across * aside)
    }

    /// How far `point` lies ahead of `start` this way, and how far to the right.
    pub(super) fn locate(self, start: Point, point: Point) -> (f32, f32) {
        let ((across, down), (x, y)) = (self.unit, (point.0 - start.0, point.1 - start.1));
        (x * across + y * down, y * across - x * down)
    }

    /// The corners of an arrowhead with its point at `tip`, which is the middle one.
    pub(crate) fn head(self, tip: Point, length: f32, half_width: f32) -> [Point; 3] {
        [self.step(tip, -length, -half_width), tip, self.step(tip, -length, half_width)]
    }
}
