//! Chooses the wording for each technique, and words the classic and modern patterns.

use super::BreakdownLine;
use super::writer::Join::{And, Or};
use super::writer::{Writer, say, struck_digits};
use crate::technique::{Step, Technique};
use crate::{Candidate, Cell, Digit, DigitSet};

impl Writer<'_> {
    /// The whole reasoning of a step that applies to this position, with its conclusion.
    pub(super) fn step(&self, step: &Step) -> String {
        let paragraph = |lines: Vec<BreakdownLine>| {
            self.sentences(&lines.into_iter().map(|line| line.text).collect::<Vec<_>>())
        };
        let paragraphs: Vec<_> = self.reasoning(step).into_iter().map(paragraph).collect();
        self.with_grid(step, self.sentences(&[paragraphs.join("\n"), self.conclusion(step)]))
    }

    /// Paragraphs of lines. Only a chain has more than one line.
    pub(super) fn reasoning(&self, step: &Step) -> Vec<Vec<BreakdownLine>> {
        use Technique::*;
        let text = match step.technique {
            FullHouse => self.single("full-house", step),
            HiddenSingle => self.hidden_single(step),
            NakedSingle => self.naked_single(step),
            Pointing | Claiming => self.locked(step),
            DirectPointing | DirectClaiming => self.direct(self.locked(step), step),
            NakedPair | NakedTriple | NakedQuad => self.subset("naked-set", step),
            HiddenPair | HiddenTriple | HiddenQuad => self.subset("hidden-set", step),
            DirectHiddenPair | DirectHiddenTriple => {
                self.direct(self.subset("hidden-set", step), step)
            }
            XWing | Swordfish | Jellyfish => self.fish("fish", step),
            FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing | SashimiSwordfish
            | SashimiJellyfish => self.fish("finned-fish", step),
            Skyscraper | TwoStringKite => self.two_links(step),
            EmptyRectangle => self.empty_rectangle(step),
            SimpleColouring => self.colouring(step),
            XyWing | XyzWing => self.wing(step),
            WWing => self.w_wing(step),
            RemotePairs => self.remote_pairs(step),
            AlsXz => self.als_xz(step),
            SueDeCoq => self.sue_de_coq(step),
            UniqueRectangle | UniqueLoop => self.unique_loop(step),
            HiddenRectangle => self.hidden_rectangle(step),
            Bug => self.grave(step),
            AlignedPairExclusion | AlignedTripletExclusion => self.aligned(step),
            XChain
            | XyChain
            | XCycle
            | YCycle
            | AlternatingInferenceChain
            | BidirectionalCycle
            | ForcingChain
            | Nishio
            | CellForcingChain
            | HouseForcingChain
            | DynamicChain
            | DynamicChainPlus
            | NestedChain
            | CageChain
            | MarkChain
            | MarkClaiming => return self.chains(step),
            CageSum | SingleCombination | CageCombination | CagePointing | CageClaiming
            | CageConflict => self.in_cage(step),
            InnieOutie | InnieOutieSet | InnieOutieDifference => self.rule_of_45(step),
            LawOfLeftovers => self.leftovers(step),
            MarkSingle | MarkLimit | MarkCandidates => self.narrowing(step),
            MarkFilling => self.filling(step),
            MarkPointing => self.mark_pointing(step),
            GeneralisedPointing => self.generalised_pointing(step),
            CaseAnalysis => self.case_analysis(step),
            Reveal => say!(self, "reveal"),
        };
        vec![vec![BreakdownLine::plain(text)]]
    }

    /// Fills in the message `key` with the step's placement and the last of its houses.
    fn single(&self, key: &str, step: &Step) -> String {
        let Candidate { cell, digit } = step.placements[0];
        let house = step.houses.last().map(|&house| self.house(house)).unwrap_or_default();
        say!(self, key, "cell" = self.cell(cell), "digit" = digit, "house" = house)
    }

    fn direct(&self, pattern: String, step: &Step) -> String {
        self.sentences(&[pattern, self.single("direct", step)])
    }

    /// The peers of `cell` that hold `digit`.
    fn blockers(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = Cell> + Clone {
        let peers = self.board.geometry().peers(cell).iter().copied();
        peers.filter(move |&peer| self.board.digit(peer) == Some(digit))
    }

    /// Names the placed digits that block the other cells of the house. If one of those cells lost
    /// the digit through an earlier elimination instead, a general sentence is used.
    fn hidden_single(&self, step: &Step) -> String {
        let Candidate { cell, digit } = step.placements[0];
        let house = self.house_id(step.houses[0]);
        let (mut named, mut blocked) = (Vec::new(), Vec::new());
        for other in
            self.board.cells_at(house, self.board.empty_slots(house)).filter(|&it| it != cell)
        {
            // Prefer a blocker that shares a house with the cell, as the easiest to see, and then
            // one that is already named.
            let unusual = |&blocker: &Cell| self.board.sight(other, blocker).is_some();
            let best =
                self.blockers(other, digit).min_by_key(|it| (unusual(it), !named.contains(it)));
            let Some(blocker) = best else { return self.single("hidden-single", step) };
            named.extend((!named.contains(&blocker)).then_some(blocker));
            blocked.push((other, blocker));
        }
        named.sort();
        let reasoning = say!(
            self,
            "hidden-single.blocked",
            "house" = self.house(step.houses[0]),
            "cell" = self.cell(cell),
            "digit" = digit,
            "blockers" = self.cells(&named, Or),
        );
        self.sentences(&[reasoning].into_iter().chain(self.sights(blocked)).collect::<Vec<_>>())
    }

    fn naked_single(&self, step: &Step) -> String {
        let Candidate { cell, digit } = step.placements[0];
        let others = self.board.geometry().digits() - DigitSet::only(digit);
        let sees_all = others.iter().all(|other| self.blockers(cell, other).next().is_some());
        if !sees_all {
            return self.single("naked-single", step);
        }
        let is_unusual = |&blocker: &Cell| self.board.sight(cell, blocker).is_some();
        let blockers =
            others.iter().filter_map(|it| self.blockers(cell, it).min_by_key(is_unusual));
        let sights = self.sights(blockers.map(|blocker| (cell, blocker)));
        let reasoning = self.single("naked-single.blocked", step);
        self.sentences(&[reasoning].into_iter().chain(sights).collect::<Vec<_>>())
    }

    fn locked(&self, step: &Step) -> String {
        say!(
            self,
            "locked",
            "house" = self.house(step.houses[0]),
            "digit" = self.digits(step.digits, And),
            "cells" = self.cells(&step.cells, Or),
            "cover" = self.house(step.cover[0]),
        )
    }

    fn subset(&self, key: &str, step: &Step) -> String {
        say!(
            self,
            key,
            "house" = self.house(step.houses[0]),
            "count" = self.count(step.cells.len()),
            "cells" = self.cells(&step.cells, And),
            "digits" = self.digits(step.digits, And),
        )
    }

    fn fish(&self, key: &str, step: &Step) -> String {
        let fins = step.groups.first().map_or(&[][..], |fins| &fins.cells);
        say!(
            self,
            key,
            "houses" = self.houses(&step.houses, And),
            "cover" = self.houses(&step.cover, And),
            "digit" = self.digits(step.digits, And),
            "count" = self.count(step.houses.len()),
            "fins" = self.cells(fins, And),
        )
    }

    fn two_links(&self, step: &Step) -> String {
        say!(
            self,
            "two-links",
            "digit" = self.digits(step.digits, And),
            "house" = self.house(step.houses[0]),
            "other-house" = self.house(step.houses[1]),
            "cover" = self.house(step.cover[0]),
            "tip" = self.cell(step.cells[0]),
            "joint" = self.cell(step.cells[1]),
            "other-joint" = self.cell(step.cells[2]),
            "other-tip" = self.cell(step.cells[3]),
        )
    }

    fn empty_rectangle(&self, step: &Step) -> String {
        say!(
            self,
            "empty-rectangle",
            "digit" = self.digits(step.digits, And),
            "box" = self.house(step.houses[0]),
            "line" = self.house(step.houses[1]),
            "near-arm" = self.house(step.cover[0]),
            "far-arm" = self.house(step.cover[1]),
            "near" = self.cell(step.cells[0]),
            "far" = self.cell(step.cells[1]),
            "target" = self.cell(step.eliminations[0].cell),
        )
    }

    fn colouring(&self, step: &Step) -> String {
        let digit = self.digits(step.digits, And);
        let [first, second] = [0, 1].map(|at| self.cells(&step.groups[at].cells, And));
        let colour = &step.groups[0].cells;
        let clash = colour.iter().find_map(|&cell| {
            let peers = self.board.geometry().peer_set(cell);
            colour.iter().find(|&&other| peers.contains(other)).map(|&other| (cell, other))
        });
        self.sentences(&[
            say!(self, "colouring", "digit" = digit, "first" = first, "second" = second),
            match clash {
                Some((cell, other)) => {
                    say!(
                        self,
                        "colouring.wrap",
                        "cell" = self.cell(cell),
                        "other" = self.cell(other)
                    )
                }
                None => say!(self, "colouring.trap", "digit" = digit),
            },
        ])
    }

    fn wing(&self, step: &Step) -> String {
        let struck = struck_digits(step);
        let forcing = |at: usize| self.digits(self.board.candidates(step.cells[at]) - struck, And);
        say!(
            self,
            step.technique.name(),
            "pivot" = self.cell(step.cells[0]),
            "pincer" = self.cell(step.cells[1]),
            "other-pincer" = self.cell(step.cells[2]),
            "first" = forcing(1),
            "second" = forcing(2),
            "digit" = self.digits(struck, And),
        )
    }

    fn w_wing(&self, step: &Step) -> String {
        let struck = struck_digits(step);
        say!(
            self,
            "w-wing",
            "pincer" = self.cell(step.cells[0]),
            "near" = self.cell(step.cells[1]),
            "far" = self.cell(step.cells[2]),
            "other-pincer" = self.cell(step.cells[3]),
            "house" = self.house(step.houses[0]),
            "digit" = self.digits(struck, And),
            "linked" = self.digits(step.digits - struck, And),
        )
    }

    fn remote_pairs(&self, step: &Step) -> String {
        say!(
            self,
            "remote-pairs",
            "cells" = self.cells(&step.cells, And),
            "digits" = self.digits(step.digits, Or),
            "first" = self.cells(&step.groups[0].cells, And),
            "second" = self.cells(&step.groups[1].cells, And),
        )
    }

    fn als_xz(&self, step: &Step) -> String {
        let restricted = self.digits(step.digits, Or);
        let sets = say!(
            self,
            "als-xz",
            "first" = self.cells(&step.groups[0].cells, And),
            "first-digits" = self.digits(step.groups[0].digits, And),
            "second" = self.cells(&step.groups[1].cells, And),
            "second-digits" = self.digits(step.groups[1].digits, And),
            "restricted" = restricted,
        );
        let key = if step.digits.len() == 1 { "als-xz.single" } else { "als-xz.double" };
        let digits = self.digits(struck_digits(step), And);
        self.sentences(&[sets, say!(self, key, "restricted" = restricted, "digits" = digits)])
    }

    fn sue_de_coq(&self, step: &Step) -> String {
        let [core, line, region] = [0, 1, 2].map(|at| &step.groups[at]);
        say!(
            self,
            "sue-de-coq",
            "line" = self.house(step.houses[0]),
            "box" = self.house(step.houses[1]),
            "core" = self.cells(&core.cells, And),
            "core-digits" = self.digits(core.digits, And),
            "line-cells" = self.cells(&line.cells, And),
            "line-digits" = self.digits(line.digits, And),
            "box-cells" = self.cells(&region.cells, And),
            "box-digits" = self.digits(region.digits, And),
            "line-locked" = self.digits(line.digits | (core.digits - region.digits), And),
            "box-locked" = self.digits(region.digits | (core.digits - line.digits), And),
        )
    }
}
