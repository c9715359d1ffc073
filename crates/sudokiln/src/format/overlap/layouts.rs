//! The layouts that a picture may have, and origins as text.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::format::error::{excerpt, fault};
use crate::format::rules::text::parse_place;
use crate::format::{ReadError, ReadOptions};
use crate::model::{Place, Shape, Turn};
use crate::rule::overlap::{arrange, check_combination, origins};
use crate::{BoxShape, Rules, RulesError, Variant};

/// Published layouts of 9x9 grids that have no agreed name, and so no `Variant` of their own.
const UNNAMED: [&[Place]; 6] = [
    &[(0, 0), (3, 3)],
    &[(0, 0), (6, 3)],
    &[(0, 0), (3, 3), (6, 6)],
    &[(0, 3), (3, 6), (6, 0)],
    &[(0, 0), (0, 12), (6, 6)],
    &[(0, 6), (6, 0), (6, 6), (6, 12), (12, 6)],
];

/// One arrangement of overlapping grids, in one orientation.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) name: Variant,
    pub(super) boxes: BoxShape,
    pub(super) shape: Shape,
}

/// What the options, a caption or a record say of the layout.
#[derive(Clone, Default)]
pub(crate) struct Stated {
    pub(crate) name: Option<Variant>,
    pub(crate) grids: Vec<[usize; 2]>,
    pub(crate) size: Option<usize>,
    pub(crate) boxes: Option<BoxShape>,
}

static INFERRED: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let boxes = Rules::default().box_shape().expect("classic rules have boxes");
    let named = Variant::ALL.iter().filter_map(|&name| Some((name, origins(name, boxes)?)));
    let unnamed = UNNAMED.iter().map(|origins| (Variant::Overlap, origins.to_vec()));
    named.chain(unnamed).flat_map(|(name, origins)| turns(name, &origins, boxes)).collect()
});

/// The distinct rotations and reflections of a layout that keep the shape of its boxes, with the
/// original orientation first.
fn turns(name: Variant, origins: &[Place], boxes: BoxShape) -> Vec<Layout> {
    let mut all: Vec<Layout> = Vec::new();
    for turn in Turn::all().filter(|turn| !turn.transposes() || boxes == boxes.transposed()) {
        let turned = turn.origins(origins);
        if all.iter().all(|known| known.shape.origins() != turned) {
            all.push(Layout { name, boxes, shape: Shape::new(boxes.size(), turned) });
        }
    }
    all
}

impl Stated {
    pub(crate) fn by(options: &ReadOptions) -> Self {
        let name = options.variants.iter().copied().find(|variant| variant.overlaps());
        Self { name, grids: options.grids.clone(), size: options.size, boxes: options.box_shape }
    }

    /// Whether it says where the grids lie.
    pub(crate) fn is_overlapping(&self) -> bool {
        !self.grids.is_empty() || self.name.is_some_and(|name| name != Variant::Overlap)
    }

    /// The layouts that agree with what is stated, likeliest first. If no layout is stated, these
    /// are all known layouts of 9x9 grids, or none if another size is stated.
    pub(super) fn layouts(&self) -> Result<Cow<'static, [Layout]>, ReadError> {
        let size = self.boxes.map(BoxShape::size).or(self.size);
        if !self.is_overlapping() {
            return Ok(Cow::Borrowed(if size.is_none_or(|size| size == 9) {
                &INFERRED
            } else {
                &[]
            }));
        }
        let of_size = |size| {
            let refusal = |reason| RulesError::Grids { reason };
            check_combination(&[], size).map_err(refusal)?;
            let boxes = self.boxes.map_or_else(|| BoxShape::for_size(size), Ok)?;
            let (name, origins) =
                arrange(self.name.as_slice(), &self.grids, boxes).map_err(refusal)?;
            let ways = if self.grids.is_empty() { usize::MAX } else { 1 };
            Ok::<_, RulesError>(turns(name, &origins, boxes).into_iter().take(ways))
        };
        let tried: Vec<_> =
            size.map_or(vec![9, 6, 4, 8], |size| vec![size]).into_iter().map(of_size).collect();
        match &tried[0] {
            Err(error) if tried.iter().all(Result::is_err) => Err(error.clone().into()),
            _ => Ok(tried.into_iter().flatten().flatten().collect()),
        }
    }
}

/// Reads the origins of overlapping grids: a row and a column from 0 for each, as in `0,0 6,6` or
/// `[[0,0],[6,6]]`, or else each one's top left cell, as in `r1c1 r7c7`.
pub fn parse_grids(text: &str) -> Result<Vec<[usize; 2]>, ReadError> {
    let origins: Option<Vec<[usize; 2]>> = match text.contains(char::is_alphabetic) {
        true => words(text).map(|word| parse_place(word).map(<[usize; 2]>::from)).collect(),
        false => numbered_origins(text),
    };
    origins.filter(|origins| origins.len() >= 2).ok_or_else(|| {
        fault!(
            Malformed,
            "{} is not a list of grids; give the row and column of two or more, from 0, as in \"0,0 6,6\"",
            excerpt(text)
        )
    })
}

/// The numbers or labels in a list of origins.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| " ,;:/+()[]".contains(c)).filter(|word| !word.is_empty())
}

/// Reads numbers in pairs. No bracket may stand between a row and its column.
fn numbered_origins(text: &str) -> Option<Vec<[usize; 2]>> {
    let mut origins = Vec::new();
    for part in text.split(['(', ')', '[', ']']) {
        let numbers = words(part).map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?;
        let (pairs, []) = numbers.as_chunks::<2>() else { return None };
        origins.extend_from_slice(pairs);
    }
    Some(origins)
}

/// Origins as [`parse_grids`] reads them.
pub(crate) fn grids_text(grids: &[[usize; 2]]) -> String {
    grids.iter().map(|[row, column]| format!("{row},{column}")).collect::<Vec<_>>().join(" ")
}

/// The boxes and origins of a layout, as [`parse_caption`] reads them.
pub(crate) fn layout_text(boxes: BoxShape, grids: &[[usize; 2]]) -> String {
    format!("{boxes} boxes at {}", grids_text(grids))
}

/// The text after `Grids:` above a drawing. `None` for a single grid, or for 9x9 grids in a named
/// layout's usual orientation.
pub(crate) fn grids_caption(rules: &Rules) -> Option<String> {
    let boxes = rules.box_shape().filter(|_| rules.overlaps())?;
    let is_upright =
        |&name: &Variant| origins(name, boxes).is_some_and(|it| it == rules.shape().origins());
    let is_plain = boxes.size() == 9 && rules.variants().iter().any(is_upright);
    (!is_plain).then(|| layout_text(boxes, &rules.grids()))
}

/// Reads what [`layout_text`] writes, or the origins alone.
pub(crate) fn parse_caption(text: &str) -> Option<(Option<BoxShape>, Vec<[usize; 2]>)> {
    match text.split_once("boxes at") {
        Some((boxes, grids)) => Some((Some(boxes.parse().ok()?), parse_grids(grids).ok()?)),
        None => Some((None, parse_grids(text).ok()?)),
    }
}
