//! Rules in words. They are kept but never applied, so all that is decided here is whether they
//! may say more than the rules in force.

use super::names::{self, is_among, words};
use crate::explain::Language;
use crate::format::programs::fpuzzles::implied_by;
use crate::model::Reasoning;
use crate::rule::Rule;
use crate::{Rules, Variant};

/// The words that state the rules of any Sudoku. Words that deny, permit or count are left out,
/// since they could state a new rule.
const ORDINARY: &str = "normal standard classic regular usual ordinary sudoku rule rules apply \
    applies place put fill enter insert write complete a an the digit digits number numbers in into \
    inside within on of to from through with and or each every all any its it is are be must \
    so such that ie i e cell cells empty grid row rows column columns box boxes block blocks region \
    regions contain contains hold holds appear appears occur occurs exactly once outlined \
    bold by have fun good luck enjoy 标准数独规则 标准数独 普通数独规则";

/// Words that refer to something drawn. They are accepted only if the puzzle has a variant.
const POINTING: &str = "also marked indicated";

const STOPS: [char; 4] = ['.', '!', '\n', '。'];

/// Ways to say that digits differ. They are listed as phrases, since a word such as "not" could
/// state a new rule anywhere else.
const NO_REPEATS: [&str; 10] = [
    "cannot repeat",
    "cant repeat",
    "can not repeat",
    "may not repeat",
    "must not repeat",
    "do not repeat",
    "dont repeat",
    "no repeats",
    "without repeats",
    "without repetition",
];

/// Exports use these fixed sentences instead of the library's wording, which may change, so that a
/// seed gives the same link in every release.
const EXPORTED_SENTENCES: [(Variant, &str); 4] = [
    (Variant::Diagonal, "Digits do not repeat on either of the two long diagonals."),
    (Variant::Windoku, "Digits do not repeat in any of the four shaded windows."),
    (Variant::Jigsaw, "The outlined regions take the place of boxes."),
    (Variant::Killer, "Digits do not repeat in a cage, and add up to the number in its corner."),
];

/// The rules in words, for a format whose readers show them to a player. A classic needs none.
pub(crate) fn describe(rules: &Rules) -> Option<String> {
    let sentence = |own: &'static str| {
        let first =
            EXPORTED_SENTENCES.iter().find(|it| Language::English.variant_rule(it.0) == own);
        first.map_or(own, |it| it.1)
    };
    let sentences = Language::English.rule_sentences(rules).into_iter().map(sentence);
    let all: Vec<_> = ["Normal sudoku rules apply."].into_iter().chain(sentences).collect();
    (all.len() > 1).then(|| all.join(" "))
}

/// Whether `text` says nothing beyond `rules`, as far as that can be told from its words.
pub(crate) fn is_ordinary(text: &str, rules: &Rules) -> bool {
    let own = Language::ALL.iter().flat_map(|&language| {
        let implied = implied_by(rules.all_given());
        let implied = implied.flat_map(move |it| language.variant_sentences(it, rules));
        implied.chain(language.rule_sentences(rules))
    });
    let own: Vec<_> = own.flat_map(|text| text.split(STOPS)).map(words).collect();
    text.split(STOPS).all(|sentence| {
        let is_advice = sentence.trim_start().to_lowercase().starts_with("tip:");
        let words = words(sentence);
        is_advice && !names_other_rule(sentence, rules)
            || own.contains(&words)
            || has_usual_words(&format!(" {} ", words.join(" ")), rules)
    })
}

/// Whether a sentence uses only the vocabulary of plain Sudoku and of the rules in force. It must
/// have a space on either side of each word.
fn has_usual_words(sentence: &str, rules: &Rules) -> bool {
    let has = |phrase: &str| sentence.contains(&format!(" {phrase} "));
    let size = rules.size();
    let mut phrases: Vec<String> = NO_REPEATS.map(str::to_owned).into();
    phrases.extend(["", "to ", "through "].map(|between| format!("1 {between}{size}")));
    phrases.push(format!("{size} x {size}"));
    phrases.extend(rules.box_shape().iter().flat_map(|shape| {
        let (height, width) = (shape.height(), shape.width());
        [format!("{height} x {width}"), format!("{width} x {height}")]
    }));
    let could_be_complete =
        |variant: &Variant| variant.mark_kinds().iter().any(|it| it.can_be_all_given());
    if has("all") && has("given") && rules.variants().iter().any(could_be_complete) {
        if has("not") != rules.all_given().is_empty() {
            return false;
        }
        phrases.extend(["not", "possible", "necessarily", "given"].map(str::to_owned));
    }
    if has("if allowed by other") && !rules.has(Variant::Killer) {
        phrases.extend(["may repeat", "can repeat", "if allowed by other"].map(str::to_owned));
    }
    // In a sentence that forbids repeats, a rule with marks lends its vocabulary only if it forbids
    // repeats itself. "Digits cannot repeat on an arrow" is thus a new rule.
    let denies_repeats = NO_REPEATS.into_iter().any(has);
    let is_meant = |rule: &&dyn Rule| {
        !denies_repeats
            || !rule.reasoning().has_any(Reasoning::MARKS)
            || rule.reasoning().has_any(Reasoning::SIGHT)
    };
    let meant = rules.variants().iter().map(|variant| variant.rule()).filter(is_meant);
    let lists: Vec<_> = meant
        .flat_map(|rule| [rule.names(), rule.vocabulary(), POINTING])
        .chain([ORDINARY])
        .collect();
    let rest =
        phrases.iter().fold(sentence.to_owned(), |rest, it| rest.replace(&format!(" {it} "), " "));
    rest.split_whitespace().all(|word| lists.iter().any(|words| is_among(word, words)))
}

/// Whether a title or a comment names a rule that is not in force.
pub(crate) fn names_other_rule(text: &str, rules: &Rules) -> bool {
    let is_missing = |variant: Variant| !rules.has(variant) && !names::has_ordinary_name(variant);
    names::variants_in(text).into_iter().any(is_missing) && !text.to_lowercase().contains("symmetr")
        || names::check_name(text, rules.variants()).is_err()
}
