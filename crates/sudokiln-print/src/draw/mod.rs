//! Grids as scenes: their lines, shading and digits, for every size and variant.

mod cages;
mod evidence;

use sudokiln::{Candidate, Cell, DigitSet, Grid, HouseKind, Rules, Variant};

use crate::scene::{Anchor, Colour, Look, Path, Pen, Point, Scene};
pub(crate) use evidence::Evidence;

/// The size of a digit's type, as a share of its cell.
const DIGIT: f32 = 0.66;
const SHADE: Colour = Colour::grey(222);
const CELL_LINE: Colour = Colour::grey(135);
/// A finer grey line breaks up into dots on a press.
pub(crate) const FINEST: f32 = 0.75;

/// The side of a cell, in a grid of `size` rows whose ink spans `side`.
pub(crate) fn cell_side(size: usize, side: f32) -> f32 {
    let border = (side * 0.06 / size.min(7) as f32).clamp(2.2 * FINEST, 3.0);
    (side - border) / size as f32
}

/// Where the parts of a grid lie, in a square that holds all its ink.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    rules: &'a Rules,
    /// The side of a cell.
    cell: f32,
    /// The width of the lines around regions.
    thick: f32,
    /// Whether cages are drawn, which take room from the digits.
    has_cages: bool,
}

impl<'a> Frame<'a> {
    fn new(rules: &'a Rules, side: f32, shows_cages: bool) -> Self {
        let cell = cell_side(rules.size(), side);
        let has_cages = shows_cages && !rules.cages().is_empty();
        Self { rules, cell, thick: side - cell * rules.size() as f32, has_cages }
    }

    /// The point so many cells from the left and from the top.
    fn point(&self, across: f32, down: f32) -> Point {
        (self.thick / 2.0 + across * self.cell, self.thick / 2.0 + down * self.cell)
    }

    /// A point of `cell`, whose own corners are 0 and 1.
    fn within(&self, cell: Cell, across: f32, down: f32) -> Point {
        let (row, column) = self.rules.position(cell);
        self.point(column as f32 + across, row as f32 + down)
    }

    /// The columns and rows of a cell's candidates.
    fn keypad(&self) -> (usize, usize) {
        let columns = (self.rules.size() - 1).isqrt() + 1;
        (columns, self.rules.size().div_ceil(columns))
    }

    /// The top left corner and the side of the candidates' square, as shares of a cell.
    fn keypad_area(&self) -> (Point, f32) {
        if self.has_cages { ((0.2, 0.28), 0.6) } else { ((0.06, 0.06), 0.88) }
    }

    /// The distance between neighbouring candidates.
    fn pitch(&self) -> f32 {
        self.cell * self.keypad_area().1 / self.keypad().0.max(3) as f32
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ((columns, rows), ((left, top), side)) = (self.keypad(), self.keypad_area());
        let place = usize::from(digit.get()) - 1;
        let middle = |at: usize, of: usize| (at as f32 + 0.5) * side / of as f32;
        self.within(
            cell,
            left + middle(place % columns, columns),
            top + middle(place / columns, rows),
        )
    }

    fn digit_size(&self) -> f32 {
        self.cell * if self.has_cages { DIGIT * 0.82 } else { DIGIT }
    }

    /// Where a cell's digit goes. It keeps clear of a sum.
    fn middle(&self, cell: Cell) -> Point {
        self.within(cell, 0.5, if self.has_cages { 0.55 } else { 0.5 })
    }
}

/// A grid with all that is drawn on it.
pub(crate) struct Board<'a> {
    pub(crate) givens: &'a Grid,
    /// The digits that are not given, which are set lighter, in this colour.
    pub(crate) entries: Option<(&'a Grid, Colour)>,
    /// A set for each cell, or none at all.
    pub(crate) candidates: &'a [DigitSet],
    pub(crate) evidence: Evidence,
    pub(crate) shows_cages: bool,
}

impl<'a> Board<'a> {
    pub(crate) fn new(givens: &'a Grid) -> Self {
        let evidence = Evidence::default();
        Self { givens, entries: None, candidates: &[], evidence, shows_cages: true }
    }

    pub(crate) fn draw(&self, side: f32) -> Scene {
        let frame = Frame::new(self.givens.rules(), side, self.shows_cages);
        let mut scene = Scene::new(side, side);
        let grounds = self.grounds();
        for (cell, &ground) in frame.rules.cells().zip(&grounds) {
            if ground != Colour::WHITE {
                let corner = frame.within(cell, 0.0, 0.0);
                scene.fill(Path::rectangle(corner, frame.cell, frame.cell), ground);
            }
        }
        if frame.rules.has(Variant::Diagonal) && frame.rules.has(Variant::Windoku) {
            draw_diagonals(&frame, &mut scene);
        }
        if frame.has_cages {
            cages::draw(&frame, &grounds, &mut scene);
        }
        draw_lines(&frame, &mut scene);
        self.evidence.draw(&frame, !self.candidates.is_empty(), &mut scene);
        frame.rules.cells().for_each(|cell| self.draw_cell(&frame, cell, &mut scene));
        scene
    }

    /// The colour of each cell.
    fn grounds(&self) -> Vec<Colour> {
        let rules = self.givens.rules();
        let mut grounds = vec![Colour::WHITE; rules.cell_count()];
        let kind =
            if rules.has(Variant::Windoku) { HouseKind::Window } else { HouseKind::Diagonal };
        for &house in rules.houses().iter().filter(|house| house.kind == kind) {
            rules.house_cells(house).iter().for_each(|cell| grounds[cell.index()] = SHADE);
        }
        for (cell, ground) in rules.cells().zip(&mut grounds) {
            *ground = self.evidence.tint(cell).over(*ground);
        }
        grounds
    }

    fn draw_cell(&self, frame: &Frame<'_>, cell: Cell, scene: &mut Scene) {
        let (middle, size) = (frame.middle(cell), frame.digit_size());
        let entry = || self.entries.and_then(|(grid, colour)| Some((grid.get(cell)?, colour)));
        if let Some(digit) = self.givens.get(cell) {
            // Weight tells givens from entries. Alone they look better without it.
            let look = if self.entries.is_some() { Look::bold(size) } else { Look::regular(size) };
            scene.text(digit.symbol(), middle, Anchor::Middle, look);
        } else if let Some((digit, colour)) = entry() {
            scene.text(
                digit.symbol(),
                middle,
                Anchor::Middle,
                Look { colour, ..Look::regular(size) },
            );
        } else if let Some(&digits) = self.candidates.get(cell.index()) {
            for digit in (digits & frame.rules.digits()).iter() {
                let (candidate, size) = (Candidate::new(cell, digit), frame.pitch() * 0.8);
                let is_marked = self.evidence.marks(candidate);
                let look = if is_marked { Look::bold(size) } else { Look::soft(size) };
                scene.text(digit.symbol(), frame.candidate(candidate), Anchor::Middle, look);
            }
        }
    }
}

/// Where windows have taken the shading, the diagonals are bands.
fn draw_diagonals(frame: &Frame<'_>, scene: &mut Scene) {
    let (size, reach) = (frame.rules.size() as f32, 0.05);
    let far = size - reach;
    let band = [(0.0, 0.0), (reach, 0.0), (size, far), (size, size), (far, size), (0.0, reach)];
    for corners in [band, band.map(|(across, down)| (size - across, down))] {
        let corners = corners.map(|(across, down)| frame.point(across, down));
        scene.fill(Path::polygon(&corners), Colour::grey(190));
    }
}

fn draw_lines(frame: &Frame<'_>, scene: &mut Scene) {
    let (size, regions) = (frame.rules.size(), frame.rules.regions());
    let (mut thin, mut thick) = (Path::default(), Path::default());
    // Thick lines run on by half their width, to fill the corners where they meet.
    let overhang = frame.thick / 2.0 / frame.cell;
    for (line, is_upright) in (1..size).flat_map(|line| [(line, false), (line, true)]) {
        let point = |along: f32| match is_upright {
            true => frame.point(line as f32, along),
            false => frame.point(along, line as f32),
        };
        let region = |line, along| match is_upright {
            true => regions[along * size + line],
            false => regions[line * size + along],
        };
        let borders: Vec<_> =
            (0..size).map(|at| region(line - 1, at) != region(line, at)).collect();
        let mut start = 0.0;
        for run in borders.chunk_by(|one, next| one == next) {
            let end = start + run.len() as f32;
            match run[0] {
                true => thick.append(Path::line(point(start - overhang), point(end + overhang))),
                false => thin.append(Path::line(point(start), point(end))),
            }
            start = end;
        }
    }
    let side = frame.cell * size as f32;
    thick.append(Path::rectangle(frame.point(0.0, 0.0), side, side));
    scene.stroke(thin, Pen::solid(CELL_LINE, FINEST));
    scene.stroke(thick, Pen::solid(Colour::BLACK, frame.thick));
}
