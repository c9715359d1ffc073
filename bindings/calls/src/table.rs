//! Every call by name, with the options that it takes. C programs use these names, so they must
//! not change.

use crate::{Call, Fault, Host, Reply, catalogue, drawing, generating, puzzles, training};

/// Names of options, separated by spaces.
pub(crate) type Names = &'static str;

/// The fields of `ReadOptions`.
pub(crate) const READ: Names = "size box variants grids symbols from";
/// The fields of `Request`.
pub(crate) const REQUEST: Names = "size box variants grids difficulty rating technique clues \
    symmetry minimal attempts pattern template all_given full";
const RENDER: Names =
    "solution candidates step title lang ink width no_border bold_clues line_weights";
const ONE: Names = "seed generator index rate effort";
const MANY: Names = "count seed generator start rate effort distinct repeats exclude lines threads";

type Answer = fn(&Call<'_>, &dyn Host) -> Result<Reply, Fault>;

/// A call's name, the group of options that it shares with others, its own options, and its work.
/// Every call takes `timeout` too.
pub(crate) const CALLS: &[(&str, Names, Names, Answer)] = &[
    ("generate", REQUEST, ONE, generating::generate),
    ("generate_many", REQUEST, MANY, generating::generate_many),
    ("daily", REQUEST, "date seed generator index rate effort", generating::generate),
    ("solve", READ, "", puzzles::solve),
    ("count_solutions", READ, "limit", puzzles::count_solutions),
    ("check", READ, "", puzzles::check),
    ("true_candidates", READ, "", puzzles::true_candidates),
    ("minimize", READ, "seed symmetry attempts", puzzles::minimize),
    ("rate", READ, "", puzzles::rate),
    ("hint", READ, "entries marks lang", puzzles::hint),
    ("explain", READ, "lang", puzzles::explain),
    ("score", READ, "answer", training::score),
    ("score_many", READ, "puzzles answers", training::score_many),
    ("transform", READ, "seed index lang", training::transform),
    ("transform_many", READ, "puzzles seed start lang", training::transform_many),
    ("canonical", READ, "", puzzles::canonical),
    ("canonical_key", READ, "", puzzles::canonical_key),
    ("parse", READ, "", puzzles::parse),
    ("parse_all", READ, "", puzzles::parse_all),
    ("format", READ, "format", puzzles::format),
    ("to_rows", READ, "", puzzles::to_rows),
    ("render", READ, RENDER, drawing::render),
    ("layout", READ, "", drawing::layout),
    ("describe_rules", READ, "lang", drawing::describe_rules),
    ("rule_example", "", "variant", catalogue::rule_example),
    ("catalogue", "", "lang", catalogue::catalogue),
];

/// The calls that start a game, with their shared and their own options.
pub(crate) const GAME_STARTS: &[(&str, Names, Names)] =
    &[("new", READ, "now"), ("load", "", "now")];

/// The calls on a game, with their options. Each takes `now` too.
pub(crate) const GAME_CALLS: &[(&str, Names)] = &[
    ("record", ""),
    ("state", ""),
    ("play", "action cells digit colour"),
    ("hint", "lang"),
    ("hint_figure", "step line"),
    ("elapsed", ""),
    ("pause", ""),
    ("resume", ""),
    ("set_auto_clear", "on"),
    ("keep_as_start", ""),
    ("compare", ""),
    ("merge_totals", ""),
    ("save", ""),
];

/// The calls that take no text to read.
pub(crate) const WITHOUT_INPUT: Names =
    "generate generate_many daily score_many transform_many rule_example catalogue";

/// The calls on a game whose input is the save of a second game.
pub(crate) const ON_TWO_GAMES: Names = "compare merge_totals";

/// The calls whose options hold answers, which may be any text at all.
pub(crate) const SCORING: Names = "score score_many";

pub(crate) fn has(names: Names, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}
