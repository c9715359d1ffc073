//! The figure of why a single holds: the digits on the grid that rule out all else.

use super::{Canvas, Figure, Heading, Layer, Path, PieceRole, Point};
use crate::technique::{Step, Technique};
use crate::{Candidate, Cell, Digit, Grid, House};

/// How far the frame around a blocking digit lies from its middle.
const REACH: f32 = 0.37;
/// How far a line keeps from the middle of a digit that it passes.
const HALO: f32 = 0.38;

impl Figure {
    /// The digits of `position` on which a hidden or naked single rests, to
    /// [overlay](Self::overlay) with [`Self::of_step`]. Each is framed. For a hidden single, lines
    /// run from them to the cells that they block, and those cells are crossed. A line
    /// breaks off where it would run through another digit.
    ///
    /// It has no pieces for any other step.
    pub fn of_blockers(position: &Grid, step: &Step) -> Self {
        let rules = position.rules();
        let (grid, mut canvas) = (Self::of(rules), Canvas::blank(rules));
        let is_inside = |placed: &Candidate| placed.cell.index() < rules.cell_count();
        match (step.technique, &step.placements[..], &step.houses[..]) {
            (Technique::HiddenSingle, [placed], [house])
                if is_inside(placed) && rules.houses().contains(house) =>
            {
                let blockers = draw_blocked(position, *placed, *house, &mut canvas);
                blockers.into_iter().for_each(|cell| draw_frame(cell, &grid, &mut canvas));
            }
            (Technique::NakedSingle, [placed], _) if is_inside(placed) => {
                let others = rules.digits().iter().filter(|&digit| digit != placed.digit);
                let blockers = others.filter_map(|it| blocker(position, placed.cell, it, &[]));
                blockers.for_each(|cell| draw_frame(cell, &grid, &mut canvas));
            }
            _ => {}
        }
        Self { pieces: canvas.finish().pieces, ..grid }
    }
}

/// A peer of `cell` that holds `digit`, chosen as the step's words choose it: first one in a shared
/// house, and then one that is `named` already.
fn blocker(position: &Grid, cell: Cell, digit: Digit, named: &[Cell]) -> Option<Cell> {
    let rules = position.rules();
    let shares_house = |peer: Cell| {
        let mut houses = rules.houses().iter().map(|&house| rules.house_cells(house));
        houses.any(|cells| cells.contains(&cell) && cells.contains(&peer))
    };
    let holders = rules.peers(cell).iter().copied().filter(|&it| position.get(it) == Some(digit));
    holders.min_by_key(|&peer| (!shares_house(peer), !named.contains(&peer)))
}

/// Crosses the other empty cells of `house`, and draws a line to each from the digit that blocks it.
/// It returns the cells of those digits.
fn draw_blocked(
    position: &Grid,
    placed: Candidate,
    house: House,
    canvas: &mut Canvas<'_>,
) -> Vec<Cell> {
    let rules = position.rules();
    let (mut named, mut blocked) = (Vec::new(), Vec::new());
    let cells = rules.house_cells(house).iter().copied();
    for cell in cells.filter(|&it| it != placed.cell && position.get(it).is_none()) {
        let (x, y) = canvas.centre(cell);
        let strokes = [-0.15, 0.15].map(|it| Path::line((x - 0.15, y + it), (x + 0.15, y - it)));
        canvas.line(Layer::Evidence, PieceRole::Wrong, strokes.into_iter().collect(), 0.05);
        // An earlier step may have removed the digit, and then no digit on the grid blocks it.
        if let Some(holder) = blocker(position, cell, placed.digit, &named) {
            named.extend((!named.contains(&holder)).then_some(holder));
            blocked.push((holder, cell));
        }
    }
    let filled = rules.cells().filter(|&cell| position.get(cell).is_some());
    let digits: Vec<_> = filled.map(|cell| canvas.centre(cell)).collect();
    for &(holder, cell) in &blocked {
        let reach = |to: Cell| Heading::new(canvas.centre(holder), canvas.centre(to)).length;
        let direction = |to: Cell| {
            let (down, across) = rules.shape().offset(holder, to);
            (down == 0 || across == 0).then_some((down.signum(), across.signum()))
        };
        // One line serves all the cells that lie along it.
        let is_passed = blocked.iter().any(|&(from, other)| {
            from == holder
                && direction(cell).is_some()
                && direction(other) == direction(cell)
                && reach(other) > reach(cell)
        });
        if !is_passed {
            let (from, to) = (canvas.centre(holder), canvas.centre(cell));
            let start = Heading::new(from, to).step(from, REACH + 0.05, 0.0);
            canvas.line(Layer::Tint, PieceRole::Glow, line_around(start, to, &digits), 0.12);
        }
    }
    named
}

/// A straight line with a gap wherever it comes within [`HALO`] of one of the `digits`.
fn line_around(from: Point, to: Point, digits: &[Point]) -> Path {
    let way = Heading::new(from, to);
    let gap = |&digit: &Point| {
        let (ahead, aside) = way.locate(from, digit);
        let half = (aside.abs() < HALO).then(|| (HALO * HALO - aside * aside).sqrt())?;
        Some((ahead - half, ahead + half))
    };
    let mut gaps: Vec<_> = digits.iter().filter_map(gap).filter(|it| it.0 < way.length).collect();
    gaps.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (mut parts, mut reached) = (Vec::new(), 0.0_f32);
    for (start, end) in gaps.into_iter().chain([(way.length, way.length)]) {
        if start > reached {
            parts.push(Path::line(way.step(from, reached, 0.0), way.step(from, start, 0.0)));
        }
        reached = reached.max(end);
    }
    parts.into_iter().collect()
}

/// The frame is square, so that even in black ink it differs from the ring of the placed digit.
fn draw_frame(cell: Cell, grid: &Figure, canvas: &mut Canvas<'_>) {
    let (middle, room) = grid.free_room(cell);
    let square = Path::square(middle, 2.0 * REACH.min(room));
    canvas.line(Layer::Evidence, PieceRole::Apart, square, 0.05);
}
