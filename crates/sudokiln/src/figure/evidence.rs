//! The figure of a step: tinted houses and cells, glowing marks, candidates and the links between them.

use std::collections::BTreeMap;

use super::Layer::{self, Tint};
use super::PieceRole::{self, Apart, Area, Glow, Note, Off, On, Paper, Pattern, Wrong};
use super::{Canvas, Figure, Heading, Path, PieceKind, Point, Segment};
use crate::technique::{Fact, Role, Step, Technique};
use crate::{Candidate, Cell, DigitSet, House, Rules};

const OVER: Layer = Layer::Evidence;
/// The width of the ring around a candidate.
const THIN_RING: f32 = 0.025;

/// What to pick out on a grid. The default is nothing.
#[derive(Default)]
pub(super) struct Evidence {
    /// The cells of each house or cage in which to look, and of each house on which a pattern acts.
    pub(super) areas: Vec<Vec<Cell>>,
    pub(super) covers: Vec<Vec<Cell>>,
    pub(super) marks: Vec<usize>,
    /// A pattern's cells, and those among them that stand apart.
    pub(super) cells: Vec<Cell>,
    pub(super) apart: Vec<Cell>,
    pub(super) wrong: Vec<Cell>,
    /// Each with one of the roles `Note`, `On`, `Off` and `Wrong`.
    pub(super) candidates: BTreeMap<Candidate, PieceRole>,
    pub(super) placements: Vec<Candidate>,
    pub(super) links: Vec<(Fact, Fact)>,
    /// What the present line of a chain says.
    pub(super) latest: Option<Fact>,
}

fn candidate(fact: Fact) -> Candidate {
    Candidate::new(fact.cell, fact.digit)
}

pub(super) fn facts(step: &Step) -> impl Iterator<Item = Fact> {
    step.chains.iter().flat_map(|it| [it.start].into_iter().chain(it.links.iter().map(|it| it.to)))
}

pub(super) fn pattern_cells(step: &Step) -> Vec<Cell> {
    let grouped = step.groups.iter().flat_map(|group| &group.cells);
    let named: Vec<_> = step.cells.iter().chain(grouped).copied().collect();
    if named.is_empty() { facts(step).map(|fact| fact.cell).collect() } else { named }
}

pub(super) fn house_areas(houses: &[House], rules: &Rules) -> Vec<Vec<Cell>> {
    houses.iter().map(|&house| rules.house_cells(house).to_vec()).collect()
}

pub(super) fn cage_areas(step: &Step, rules: &Rules) -> Vec<Vec<Cell>> {
    step.cages.iter().filter_map(|&cage| Some(rules.cages().get(cage)?.cells.clone())).collect()
}

/// The candidates that a direct technique rules out on the way to its placement. They are the other
/// places of the placed digit in the step's last house, and the step does not list them.
fn displaced(step: &Step, rules: &Rules, candidates: &[DigitSet]) -> Vec<Candidate> {
    use Technique::{DirectClaiming, DirectHiddenPair, DirectHiddenTriple, DirectPointing};
    let is_direct = matches!(
        step.technique,
        DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple
    );
    let (true, [placed], [.., house]) = (is_direct, &step.placements[..], &step.houses[..]) else {
        return Vec::new();
    };
    let is_rival = |cell: &&Cell| {
        **cell != placed.cell
            && candidates.get(cell.index()).is_some_and(|it| it.contains(placed.digit))
    };
    let rivals = rules.house_cells(*house).iter().filter(is_rival);
    rivals.map(|&cell| Candidate::new(cell, placed.digit)).collect()
}

impl Figure {
    /// What `step` rests on and concludes, to [overlay](Self::overlay) on the figure of `rules`.
    ///
    /// `candidates` has a set for each cell as it is before the step, or is empty. They are taken
    /// to be on show already. Whatever of the step lies outside the grid is left out.
    pub fn of_step(rules: &Rules, step: &Step, candidates: &[DigitSet]) -> Self {
        Evidence::of(step, rules, candidates).figure(rules, candidates)
    }

    /// A tint on those of `cells` that the grid has, to [overlay](Self::overlay) likewise.
    pub fn of_cells(rules: &Rules, cells: &[Cell]) -> Self {
        Evidence { cells: cells.to_vec(), ..Evidence::default() }.figure(rules, &[])
    }
}

impl Evidence {
    pub(super) fn of(step: &Step, rules: &Rules, candidates: &[DigitSet]) -> Self {
        // Of two colours or two sets, the second stands apart.
        let twins = step.groups.iter().filter(|it| matches!(it.role, Role::Colour | Role::Set));
        let roles = [Role::Pivot, Role::Fin, Role::Roof, Role::Outie, Role::Conflict];
        let apart = step.groups.iter().filter(|group| roles.contains(&group.role));
        // Only the most direct cause of each fact: all of them would bury the grid.
        let links = step.chains.iter().flat_map(|chain| &chain.links);
        let mut evidence = Self {
            areas: [house_areas(&step.houses, rules), cage_areas(step, rules)].concat(),
            covers: house_areas(&step.cover, rules),
            marks: step.marks.clone(),
            cells: pattern_cells(step),
            apart: apart.chain(twins.skip(1).take(1)).flat_map(|it| it.cells.clone()).collect(),
            placements: step.placements.clone(),
            links: links.filter_map(|link| Some((*link.from.first()?, link.to))).collect(),
            ..Self::default()
        };
        let struck = [step.eliminations.clone(), displaced(step, rules, candidates)].concat();
        if !struck.is_empty() || !step.chains.is_empty() {
            evidence.add_candidates(step, candidates);
            evidence.add_facts(facts(step));
            evidence.candidates.extend(struck.into_iter().map(|gone| (gone, Wrong)));
        }
        evidence
    }

    /// The candidates of the cells that a step involves.
    pub(super) fn add_candidates(&mut self, step: &Step, candidates: &[DigitSet]) {
        for cell in pattern_cells(step).into_iter().chain(facts(step).map(|fact| fact.cell)) {
            let groups = step.groups.iter().filter(|group| group.cells.contains(&cell));
            let of_pattern = groups.fold(step.digits, |digits, group| digits | group.digits);
            for digit in candidates.get(cell.index()).copied().unwrap_or_default().iter() {
                // A chain passes through its cells, and uses only some of their digits.
                let is_used = step.chains.is_empty() && of_pattern.contains(digit);
                let role = if is_used { On } else { Note };
                self.candidates.insert(Candidate::new(cell, digit), role);
            }
        }
    }

    pub(super) fn add_facts(&mut self, facts: impl Iterator<Item = Fact>) {
        self.candidates.extend(facts.map(|fact| (candidate(fact), if fact.on { On } else { Off })));
    }

    /// Draws the evidence. `notes` are the small digits that the grid under it already shows.
    pub(super) fn figure(mut self, rules: &Rules, notes: &[DigitSet]) -> Figure {
        let is_inside = |cell: &Cell| cell.index() < rules.cell_count();
        let exists = |it: &Candidate| is_inside(&it.cell) && rules.digits().contains(it.digit);
        let is_noted =
            |it: &Candidate| notes.get(it.cell.index()).is_some_and(|set| set.contains(it.digit));
        self.cells.retain(is_inside);
        self.apart.retain(is_inside);
        self.placements.retain(exists);
        self.links.retain(|&(from, to)| exists(&candidate(from)) && exists(&candidate(to)));
        self.candidates.retain(|it, role| {
            let is_placed = self.placements.iter().any(|new| new.cell == it.cell);
            exists(it) && !(*role == Note && (is_noted(it) || is_placed))
        });

        let (grid, mut canvas) = (Figure::of(rules), Canvas::blank(rules));
        self.draw_tints(&mut canvas);
        for piece in
            grid.pieces.iter().filter(|it| it.mark.is_some_and(|it| self.marks.contains(&it)))
        {
            canvas.mark = piece.mark;
            canvas.add(Tint, Glow, glow(&piece.kind));
        }
        canvas.mark = None;
        self.draw_candidates(&grid, &mut canvas);
        Figure { pieces: canvas.finish().pieces, ..grid }
    }

    fn draw_tints(&self, canvas: &mut Canvas<'_>) {
        let each = |groups: &[Vec<Cell>], inset| -> Path {
            groups.iter().map(|cells| canvas.around(cells, inset)).collect()
        };
        let singly = |cells: &[Cell]| cells.iter().map(|&cell| vec![cell]).collect::<Vec<_>>();
        let (areas, covers) = (each(&self.areas, 0.04), each(&self.covers, 0.08));
        let [apart, wrong] = [&self.apart, &self.wrong].map(|cells| each(&singly(cells), 0.05));
        canvas.fill(Tint, Area, areas.clone());
        canvas.fill(Tint, Pattern, canvas.around(&self.cells, 0.0));
        canvas.line(Tint, Glow, areas, 0.05);
        canvas.add(
            Tint,
            Glow,
            PieceKind::Dashes { path: covers, width: 0.04, dashes: [0.12, 0.08] },
        );
        canvas.line(Tint, Apart, apart, 0.05);
        canvas.line(Tint, Wrong, wrong, 0.07);
    }

    /// The distance between the nearest two candidates that get a disc or a ring.
    fn least_distance(&self, grid: &Figure) -> f32 {
        let marked = self.candidates.iter().filter(|(_, role)| **role != Note);
        let places: Vec<_> = marked.map(|(&candidate, _)| grid.note_at(candidate)).collect();
        let distances = places.iter().enumerate().flat_map(|(at, &one)| {
            places[..at].iter().map(move |&other| Heading::new(one, other).length)
        });
        distances.fold(f32::INFINITY, f32::min)
    }

    /// A candidate on a filled disc is true or part of the pattern, one in a ring is false, and a
    /// struck one is removed. Where rings would overlap they shrink, and struck candidates have none.
    fn draw_candidates(&self, grid: &Figure, canvas: &mut Canvas<'_>) {
        let size = grid.notes[0].size;
        let (usual, room) = (0.58 * size, self.least_distance(grid) / 2.0);
        let is_crowded = room < usual + THIN_RING / 2.0;
        let radius = usual.min(room);
        if let Some(latest) = self.latest {
            canvas.disc(OVER, Glow, grid.note_at(candidate(latest)), 1.55 * radius);
        }
        for &(from, to) in &self.links {
            let ends = [from, to].map(|fact| grid.note_at(candidate(fact)));
            draw_link(ends, radius, to.on, canvas);
        }
        for (&candidate, &role) in &self.candidates {
            let (at @ (x, y), text) = (grid.note_at(candidate), candidate.digit.to_string());
            match role {
                Note => {}
                On => canvas.disc(OVER, On, at, radius),
                Wrong if is_crowded => canvas.disc(OVER, Paper, at, radius),
                _ => draw_ring(at, radius.min(room - THIN_RING / 2.0), role, canvas),
            }
            let ink = if role == On { Paper } else { role };
            canvas.add(OVER, ink, PieceKind::Label { text, at, size: 0.92 * size });
            if role == Wrong {
                let reach = if is_crowded { 0.8 * radius } else { radius };
                let strike = Path::line((x - reach, y + reach), (x + reach, y - reach));
                canvas.line(OVER, Wrong, strike, 0.02);
            }
        }
        // A placement would hide the links that lead to it, so there it is only ringed.
        for &placed in &self.placements {
            if self.candidates.contains_key(&placed) {
                let (at, radius) = (grid.note_at(placed), 1.35 * radius);
                canvas.add(OVER, On, PieceKind::Ring { at, radius, width: THIN_RING });
            } else {
                // The ring keeps clear of the cell's marks, such as the sum of a cage.
                let ((at, room), text) = (grid.free_room(placed.cell), placed.digit.to_string());
                let size = grid.digit.size.min(room / 0.6);
                draw_ring(at, 0.6 * size, On, canvas);
                canvas.add(OVER, On, PieceKind::Label { text, at, size: 0.88 * size });
            }
        }
    }
}

/// A wider copy of a piece, which shows as a rim when it is painted under that piece.
fn glow(kind: &PieceKind) -> PieceKind {
    const RIM: f32 = 0.07;
    match kind.clone() {
        PieceKind::Fill { path } => PieceKind::Line { path, width: 2.0 * RIM },
        PieceKind::Line { path, width } | PieceKind::Dashes { path, width, .. } => {
            PieceKind::Line { path, width: width + 2.0 * RIM }
        }
        PieceKind::Disc { at, radius } => PieceKind::Disc { at, radius: radius + RIM },
        PieceKind::Ring { at, radius, .. } => PieceKind::Ring { at, radius, width: 2.5 * RIM },
        PieceKind::Label { at, size, .. } => PieceKind::Disc { at, radius: 0.75 * size },
    }
}

fn draw_ring(at: Point, radius: f32, role: PieceRole, canvas: &mut Canvas<'_>) {
    let width = if radius > 0.25 { 0.05 } else { THIN_RING };
    canvas.disc(OVER, Paper, at, radius);
    canvas.add(OVER, role, PieceKind::Ring { at, radius, width });
}

/// An arrow between two discs, dashed if it is weak. It bows, to pass the notes in line with them.
fn draw_link([from, to]: [Point; 2], radius: f32, is_strong: bool, canvas: &mut Canvas<'_>) {
    let way = Heading::new(from, to);
    if way.length < radius {
        return;
    }
    let (shares, bow) = match way.length < 3.5 * radius {
        true => ([0.0, 1.0], 2.4 * radius),
        false => ([0.3, 0.7], (0.13 * way.length).clamp(radius, 3.2 * radius)),
    };
    let [first, second] = shares.map(|share| way.step(from, share * way.length, -bow));
    let (start, arrival) =
        (Heading::new(from, first).step(from, radius, 0.0), Heading::new(second, to));
    let [tip, end] = [-1.0, -1.7].map(|back| arrival.step(to, back * radius, 0.0));
    let path = Path(vec![Segment::Move(start), Segment::Curve([first, second, end])]);
    let (role, width) = (if is_strong { On } else { Off }, 0.2 * radius);
    match is_strong {
        true => canvas.line(OVER, role, path, width),
        false => canvas.add(OVER, role, PieceKind::Dashes { path, width, dashes: [0.08, 0.06] }),
    }
    canvas.fill(OVER, role, Path::polygon(&arrival.head(tip, 0.9 * radius, 0.38 * radius)));
}
