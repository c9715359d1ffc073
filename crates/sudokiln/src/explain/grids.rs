//! The names of houses and of overlapping grids.
//!
//! On overlapping grids, rows and columns are counted across the whole picture, as the margins of
//! the player and of a drawn grid number them. The grid's name follows in brackets.

use super::Language;
use super::writer::{Writer, say};
use crate::model::{Geometry, Shape};
use crate::technique::Step;
use crate::{House, HouseKind, Rules};

const PLACES: [[&str; 3]; 3] = [
    ["top-left", "top", "top-right"],
    ["left", "centre", "right"],
    ["bottom-left", "bottom", "bottom-right"],
];

impl Language {
    /// What to call a house of `rules` within a sentence, as hints do.
    pub fn house_name(self, house: House, rules: &Rules) -> String {
        self.house_names(&[house], rules.geometry()).concat()
    }

    /// The name of a house by its kind and index alone, which suits only a single grid.
    fn plain_house_name(self, house: House) -> String {
        let key = match house.kind {
            HouseKind::Diagonal if house.index == 0 => "house.falling-diagonal".to_owned(),
            HouseKind::Diagonal => "house.rising-diagonal".to_owned(),
            kind => format!("house.{kind}"),
        };
        self.say(&key, &[("number", &(house.index + 1))])
    }

    /// Names a grid by its position, such as top left, or by its first cell if another grid has the
    /// same position.
    fn grid_name(self, shape: &Shape, grid: usize) -> String {
        let (height, width) = shape.rows_and_columns();
        let third = |start: usize, extent: usize| match (start == 0, start + shape.size() == extent)
        {
            (true, false) => 0,
            (false, true) => 2,
            _ => 1,
        };
        let place = |&(top, left): &(usize, usize)| PLACES[third(top, height)][third(left, width)];
        let own = place(&shape.origins()[grid]);
        match shape.cells_in(grid).next() {
            Some(cell) if shape.origins().iter().filter(|it| place(it) == own).count() > 1 => {
                self.say("grid.at", &[("cell", &shape.label(cell))])
            }
            _ => self.text(&format!("grid.{own}")).to_owned(),
        }
    }

    /// The names of `houses` for a list. If they all lie in one of several overlapping grids, only
    /// the last name mentions that grid.
    pub(super) fn house_names(self, houses: &[House], geometry: &Geometry) -> Vec<String> {
        let shape = geometry.shape();
        if !shape.overlaps() {
            return houses.iter().map(|&house| self.plain_house_name(house)).collect();
        }
        let cells_of =
            |house: House| geometry.id_of(house).map_or(&[][..], |id| geometry.cells_of(id));
        let common = geometry.grids().find(|&grid| {
            let own: Vec<_> = geometry.houses_in(grid).map(|id| geometry.houses()[id]).collect();
            houses.iter().all(|house| own.contains(house))
        });
        let name = |(at, house): (usize, &House)| {
            let Some(&first) = cells_of(*house).first() else {
                return self.plain_house_name(*house);
            };
            let (row, column) = shape.place(first);
            let numbered =
                |index: usize| self.plain_house_name(House { index: index as u8, ..*house });
            let name = match house.kind {
                HouseKind::Row => numbered(row),
                HouseKind::Column => numbered(column),
                HouseKind::Diagonal => numbered(usize::from(house.index % 2)),
                _ => self.say("grid.box", &[("cell", &shape.label(first))]),
            };
            let grid = match common {
                Some(_) if at + 1 < houses.len() => return name,
                Some(grid) => grid,
                None => return self.house_names(&[*house], geometry).concat(),
            };
            self.say("grid.house", &[("house", &name), ("grid", &self.grid_name(shape, grid))])
        };
        houses.iter().enumerate().map(name).collect()
    }
}

impl Writer<'_> {
    /// On overlapping grids, prefixes the `text` of a step with the name of its grid. A step that
    /// has houses needs no prefix, since their names mention the grid.
    pub(super) fn with_grid(&self, step: &Step, text: String) -> String {
        let shape = self.board.geometry().shape();
        if !shape.overlaps() || !step.houses.is_empty() {
            return text;
        }
        let targets = step.placements.iter().chain(&step.eliminations).map(|it| it.cell);
        let cells: Vec<_> = targets.chain(step.cells.iter().copied()).collect();
        // If no grid holds the whole pattern, name the grid of its first placement or elimination.
        let grid =
            shape.grids_with(&cells).chain(shape.grids_with(&cells[..cells.len().min(1)])).next();
        say!(
            self,
            "grid.step",
            "grid" = self.language.grid_name(shape, grid.unwrap_or(0)),
            "text" = text
        )
    }
}
