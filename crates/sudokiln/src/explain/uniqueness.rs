//! The wording of patterns that rely on the puzzle having one solution.

use super::writer::Join::{And, Or};
use super::writer::{Writer, say, struck_digits};
use crate::technique::{Group, Step};

impl Writer<'_> {
    pub(super) fn unique_loop(&self, step: &Step) -> String {
        let roofs = &step.groups[0].cells;
        let way_out = match (step.houses.first(), step.groups.get(1)) {
            _ if roofs.len() == 1 => say!(self, "deadly.one", "roofs" = self.cells(roofs, And)),
            (None, _) => self.shared_extra(step),
            (Some(_), Some(set)) => self.roof_subset(step, set),
            (Some(&house), None) => say!(
                self,
                "roof.locked",
                "house" = self.house(house),
                "roofs" = self.cells(roofs, Or),
                "locked" = self.digits(step.digits - struck_digits(step), And),
                "digit" = self.digits(struck_digits(step), And),
            ),
        };
        self.sentences(&[self.deadly(step), way_out])
    }

    pub(super) fn hidden_rectangle(&self, step: &Step) -> String {
        let struck = struck_digits(step);
        let way_out = say!(
            self,
            "hidden-rectangle",
            "row" = self.house(step.houses[0]),
            "column" = self.house(step.houses[1]),
            "linked" = self.digits(step.digits - struck, And),
            "digit" = self.digits(struck, And),
            "corner" = self.cell(step.cells[0]),
            "sides" = self.cells(&[step.cells[1], step.cells[3]], And),
            "target" = self.cell(step.cells[2]),
        );
        self.sentences(&[self.deadly(step), way_out])
    }

    pub(super) fn grave(&self, step: &Step) -> String {
        let Group { cells, digits, .. } = &step.groups[0];
        let roofs = self.cells(cells, And);
        let way_out = match (step.houses.first(), step.groups.get(1)) {
            _ if cells.len() == 1 => {
                say!(self, "grave.one", "roofs" = roofs, "extras" = self.digits(*digits, Or))
            }
            (None, _) => self.shared_extra(step),
            (Some(_), Some(set)) => self.roof_subset(step, set),
            (Some(&house), None) => say!(
                self,
                "grave.locked",
                "roofs" = roofs,
                "house" = self.house(house),
                "locked" = self.digits(step.digits, And),
            ),
        };
        let grave = say!(self, "grave", "roofs" = roofs, "extras" = self.digits(*digits, And));
        self.sentences(&[grave, way_out])
    }

    fn deadly(&self, step: &Step) -> String {
        let (cells, digits) = (self.cells(&step.cells, And), self.digits(step.digits, And));
        say!(self, "deadly", "cells" = cells, "digits" = digits)
    }

    fn shared_extra(&self, step: &Step) -> String {
        let Group { cells, digits, .. } = &step.groups[0];
        say!(
            self,
            "roof.shared",
            "roofs" = self.cells(cells, And),
            "digit" = self.digits(*digits, Or)
        )
    }

    /// Type 3: the cells with extra digits act as one cell of a subset. The subset is hidden if the
    /// eliminations are all in its own cells, and otherwise naked.
    fn roof_subset(&self, step: &Step, set: &Group) -> String {
        let is_hidden = step.eliminations.iter().all(|gone| set.cells.contains(&gone.cell));
        say!(
            self,
            if is_hidden { "roof.hidden" } else { "roof.naked" },
            "roofs" = self.cells(&step.groups[0].cells, And),
            "extras" = self.digits(step.groups[0].digits, Or),
            "pair" = self.digits(step.digits, Or),
            "cells" = self.cells(&set.cells, And),
            "digits" = self.digits(set.digits, And),
            "house" = self.house(step.houses[0]),
        )
    }
}
