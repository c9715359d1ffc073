//! The names of rules: those that we have, and refusing the rest by name.

use super::StatedRules;
use crate::Variant;
use crate::format::ReadError;
use crate::format::error::{excerpt, fault};

/// What others call rules beyond diagonals, windows, regions and cages: in lower case, without spaces
/// or hyphens, and in the singular. A puzzle that has such a word, and not its rule, is refused.
struct RuleWords {
    /// Words that mean a rule wherever they stand, even in a setter's prose.
    anywhere: &'static str,
    /// Words that mean one as the name of a field or a type, but have ordinary uses too.
    as_names: &'static str,
}

const RULE_WORDS: RuleWords = RuleWords {
    anywhere: "knight antiknight antiking kingsmove thermo thermometer arrow sandwich sandwichsum \
        kropki consecutive nonconsecutive whisper renban palindrome littlekiller littlekillersum \
        disjoint disjointgroup quadruple inequality inequalities skyscraperclue",
    as_names: "odd even oddeven evenodd xv extraregion betweenline skyscraper greaterthan \
        antiqueen regionsum xsum clone fortress sukaku samurai kenken kendoku calcudoku futoshiki \
        str8t asterisk girandola centerdot argyle",
};

/// Other names of the variants that we have.
const ALIASES: [(&str, Variant); 13] = [
    ("sudoku-x", Variant::Diagonal),
    ("x-sudoku", Variant::Diagonal),
    ("diagonals", Variant::Diagonal),
    ("hyper", Variant::Windoku),
    ("window", Variant::Windoku),
    ("irregular", Variant::Jigsaw),
    ("squiggly", Variant::Jigsaw),
    ("nonomino", Variant::Jigsaw),
    ("sumdoku", Variant::Killer),
    ("gattai-5", Variant::Samurai),
    ("kazaguruma", Variant::Windmill),
    ("super-samurai", Variant::Gattai8),
    ("gattai8", Variant::Gattai8),
];

/// Refuses a rule that we lack, or one of ours that is stated in a way that we cannot read.
pub(crate) fn refuse(rule: &str) -> ReadError {
    let known: Vec<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    match Variant::ALL
        .iter()
        .find(|variant| is_listed(&words(rule).concat(), variant.rule().names()))
    {
        Some(variant) => fault!(
            Unsupported,
            "the puzzle has the rule {} in a form that Sudokiln does not support; a record states \
             it as {variant} in \"variants\", with any marks in \"constraints\"",
            excerpt(rule)
        ),
        None => fault!(
            Unsupported,
            "the puzzle has the rule {}, which Sudokiln does not support; it knows {}",
            excerpt(rule),
            known.join(", ")
        ),
    }
}

/// Whether `name` is in a list of names with spaces between them.
pub(crate) fn is_among(name: &str, names: &str) -> bool {
    names.split_ascii_whitespace().any(|known| known == name)
}

/// The words of prose or of a name in code, in lower case and without apostrophes. `Killer6x6`,
/// `antiKnight` and `thermosudoku` each come apart.
pub(crate) fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars().filter(|c| !matches!(c, '\'' | '’')) {
        if last.is_lowercase() && c.is_uppercase() || last.is_numeric() != c.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(if c.is_alphanumeric() { c } else { ' ' }.to_lowercase());
        last = c;
    }
    spaced.replace("sudoku", " sudoku ").split_whitespace().map(str::to_owned).collect()
}

/// Each word, and each pair of adjacent words joined into one.
fn terms(text: &str) -> Vec<String> {
    let words = words(text);
    words.windows(2).map(<[_]>::concat).chain(words.iter().cloned()).collect()
}

fn is_listed(term: &str, names: &str) -> bool {
    is_among(term, names) || term.strip_suffix('s').is_some_and(|one| is_among(one, names))
}

/// Refuses prose that unmistakably names a rule, other than those `in_force`.
pub(crate) fn check_prose(text: &str, in_force: &[Variant]) -> Result<(), ReadError> {
    let is_named = |term: &String| is_listed(term, RULE_WORDS.anywhere) && !is_met(term, in_force);
    terms(text).into_iter().find(is_named).map_or(Ok(()), |term| Err(refuse(&term)))
}

fn is_met(term: &str, in_force: &[Variant]) -> bool {
    let rules = in_force.iter().map(|variant| variant.rule());
    rules.flat_map(|rule| [rule.names(), rule.vocabulary()]).any(|words| is_listed(term, words))
}

/// Refuses the name of a field, a type of puzzle or a title, if it is that of a rule other than those
/// `in_force`.
pub(crate) fn check_name(name: &str, in_force: &[Variant]) -> Result<(), ReadError> {
    check_prose(name, in_force)?;
    let is_filler = |word: &String| is_among(word, "is has sudoku puzzle cells clues");
    let name: String = words(name).into_iter().filter(|word| !is_filler(word)).collect();
    let sizeless = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == 'x');
    match [&name, sizeless]
        .iter()
        .any(|name| is_listed(name, RULE_WORDS.as_names) && !is_met(name, in_force))
    {
        true => Err(refuse(&name)),
        false => Ok(()),
    }
}

fn variant(name: &str) -> Option<Variant> {
    let alias = ALIASES.iter().find(|(alias, _)| *alias == name);
    alias.map(|pair| pair.1).or_else(|| name.parse().ok()).or_else(|| {
        let joined = name.replace(['-', '_'], "");
        Variant::ALL.iter().copied().find(|it| is_listed(&joined, it.rule().names()))
    })
}

/// Whether all of a variant's names have everyday uses too, so that a title may contain one by
/// chance.
pub(crate) fn has_ordinary_name(variant: Variant) -> bool {
    let mut names = variant.rule().names().split_ascii_whitespace().peekable();
    names.peek().is_some() && !names.any(|name| is_among(name, RULE_WORDS.anywhere))
}

/// The layout of overlapping grids in a list of names.
pub(crate) fn layout_in(names: &str) -> Option<Variant> {
    let mut named =
        names.split([',', ' ', '+', ';']).filter_map(|name| variant(&name.to_ascii_lowercase()));
    named.find(|variant| variant.overlaps())
}

/// The variants of ours that a text names. Layouts are left out, since their names are ordinary words.
pub(crate) fn variants_in(text: &str) -> Vec<Variant> {
    let text = if text.eq_ignore_ascii_case("x") { "diagonal" } else { text };
    let (words, mut found, mut at) = (words(text), Vec::new(), 0);
    while at < words.len() {
        // Two words go before one, since a little killer is no killer.
        let pair = words.get(at..at + 2).and_then(|pair| variant(&pair.join("-")));
        found.extend(pair.or_else(|| variant(&words[at])));
        at += if pair.is_some() { 2 } else { 1 };
    }
    found.retain(|variant| !variant.overlaps());
    found
}

impl StatedRules {
    /// Adds the variants in a list such as `jigsaw, diagonal`.
    pub(crate) fn add_named_variants(&mut self, names: &str) -> Result<(), ReadError> {
        for name in names.split([',', ' ', '+', ';']) {
            self.add_variant(match name.to_ascii_lowercase().as_str() {
                "" | "classic" | "standard" | "normal" | "none" | "sudoku" => continue,
                "x" => Variant::Diagonal,
                other => variant(other).ok_or_else(|| refuse(name))?,
            });
        }
        Ok(())
    }
}
