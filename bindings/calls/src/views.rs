//! The data that an interface draws. The doc comments are also those of the TypeScript declarations.

use serde::Serialize;
use sudokiln::explain::{Caption, Language};
use sudokiln::figure::{Example, Figure};
use sudokiln::game::{Game, StagedHint};
use sudokiln::{Cage, Cell, DigitSet, Grid, House, Rules, Variant};

/// A puzzle's rules, laid out for drawing.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layout<'a> {
    /// The number of digits, and of the rows in one grid.
    size: usize,
    /// The row and column of each grid's top left cell. There is one, unless grids overlap.
    grids: Vec<[usize; 2]>,
    /// Each cell's box or jigsaw region.
    regions: &'a [u8],
    /// Every house, with its cells.
    #[cfg_attr(feature = "typescript", ts(type = "(House & { cells: number[] })[]"))]
    houses: Vec<HouseCells<'a>>,
    /// A killer's cages.
    cages: &'a [Cage],
    /// For each cell, those that cannot hold the same digit.
    peers: Vec<&'a [Cell]>,
    /// The cells whose givens break a rule outright.
    conflicts: Vec<Cell>,
    /// The drawing of the empty grid, with all its marks.
    figure: Figure,
}

#[derive(Serialize)]
struct HouseCells<'a> {
    #[serde(flatten)]
    house: House,
    cells: &'a [Cell],
}

impl<'a> Layout<'a> {
    pub(crate) fn of(grid: &'a Grid) -> Self {
        let rules = grid.rules();
        let clashes = grid.clashes();
        let clashes_in = |cell: &Cell| clashes.iter().any(|clash| clash.cells().contains(cell));
        let with_cells = |&house| HouseCells { house, cells: rules.house_cells(house) };
        Self {
            size: rules.size(),
            grids: rules.grids(),
            regions: rules.regions(),
            houses: rules.houses().iter().map(with_cells).collect(),
            cages: rules.cages(),
            peers: rules.cells().map(|cell| rules.peers(cell)).collect(),
            conflicts: rules.cells().filter(clashes_in).collect(),
            figure: Figure::of(rules),
        }
    }
}

/// A puzzle's rules in words.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RulesDescription {
    /// What each variant in force asks beyond rows, columns and boxes.
    rules: Vec<StatedRule>,
    /// The name of each house, in the order of `Layout.houses`.
    houses: Vec<String>,
    /// Each cage and then each mark, for a screen reader.
    captions: Vec<Caption>,
}

/// The rule of one variant, as it holds in a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct StatedRule {
    variant: Variant,
    /// Its usual rule, and then what this puzzle adds, such as that all dots are given.
    sentences: Vec<&'static str>,
}

impl RulesDescription {
    pub(crate) fn of(rules: &Rules, language: Language) -> Self {
        let stated = |&variant| StatedRule {
            variant,
            sentences: language.variant_sentences(variant, rules),
        };
        let mut stated: Vec<_> = rules.variants().iter().map(stated).collect();
        if rules.size() > 9
            && rules.variants().iter().any(|variant| variant.reads_values())
            && let Some(last) = stated.last_mut()
        {
            last.sentences.push(language.letter_values());
        }
        Self {
            rules: stated,
            houses: rules.houses().iter().map(|&house| language.house_name(house, rules)).collect(),
            captions: language.captions(rules),
        }
    }
}

/// A small picture of a variant's rule, with digits that obey it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RuleExample {
    figure: &'static Figure,
    /// Each cell's digit, or 0.
    digits: &'static [u8],
}

impl RuleExample {
    pub(crate) fn of(variant: Variant) -> Self {
        let example = Example::of(variant);
        Self { figure: &example.figure, digits: example.grid.values() }
    }
}

/// All that an interface needs to draw a game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
// The JavaScript package turns the keys into camel case.
#[cfg_attr(feature = "typescript", ts(rename = "GameState", rename_all = "camelCase"))]
pub struct State<'a> {
    /// Each cell's given digit, or 0.
    givens: &'a [u8],
    /// Each cell's given or entered digit, or 0.
    values: &'a [u8],
    /// Each cell's notes.
    notes: &'a [DigitSet],
    /// Each cell's place in the interface's own palette; 0 is none.
    colours: &'a [u8],
    /// The cells that break a rule outright, givens included.
    conflicts: Vec<Cell>,
    /// The cells whose entries differ from the solution.
    mistakes: Vec<Cell>,
    /// For each digit from 1 up, how many more the grid needs.
    remaining: Vec<usize>,
    can_undo: bool,
    can_redo: bool,
    paused: bool,
    finished: bool,
    /// Whether an entry takes its digit out of its peers' notes.
    auto_clear: bool,
    hints_used: u32,
    mistakes_made: u32,
    /// The hint on show, which `apply-hint` follows.
    pub(crate) hint: Option<ShownHint<'a>>,
}

/// A hint in a game, and how much of it the player has asked for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename = "StagedHint")]
pub(crate) struct ShownHint<'a> {
    #[serde(flatten)]
    staged: &'a StagedHint,
    /// The words of the present stage.
    text: &'a str,
}

impl<'a> State<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        Self {
            givens: game.puzzle().givens().values(),
            values: game.grid().values(),
            notes: game.notes(),
            colours: game.colours(),
            conflicts: game.conflicts(),
            mistakes: game.mistakes(),
            remaining: game.remaining(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            paused: game.is_paused(),
            finished: game.is_finished(),
            auto_clear: game.auto_clear(),
            hints_used: game.hints_used(),
            mistakes_made: game.mistakes_made(),
            hint: game.shown_hint().map(|staged| ShownHint { staged, text: staged.text() }),
        }
    }
}
