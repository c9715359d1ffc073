//! The names that the library knows.

use serde::Serialize;
use sudokiln::explain::Language;
use sudokiln::format::Format;
use sudokiln::generate::{practice_techniques, rare_practice_techniques};
use sudokiln::technique::Technique;
use sudokiln::{BoxShape, Difficulty, Rules, Symmetry, Variant, json};

use crate::arguments::required;
use crate::views::RuleExample;
use crate::{Call, Fault, Host, Reply};

pub(crate) fn catalogue(call: &Call<'_>, _: &dyn Host) -> Result<Reply, Fault> {
    let lang = call.arguments.lang;
    let sizes = (Rules::MIN_SIZE..=Rules::MAX_SIZE).filter(|&n| BoxShape::for_size(n).is_ok());
    Ok(Reply::Json(object(&[
        ("difficulties", map(Difficulty::ALL, Difficulty::name, |it| lang.difficulty_name(it))),
        ("variants", map(Variant::ALL, Variant::name, |it| lang.variant_name(it))),
        ("techniques", map(Technique::ALL, Technique::name, |it| lang.technique_name(it))),
        ("variant_rules", map(Variant::ALL, Variant::name, |it| lang.variant_rule(it))),
        ("technique_variants", map(Technique::ALL, Technique::name, Technique::variants)),
        ("practice", json::text(practice_techniques())),
        ("rare_practice", json::text(rare_practice_techniques())),
        ("sizes", json::text(&sizes.collect::<Vec<_>>())),
        ("symmetries", json::text(Symmetry::ALL)),
        ("formats", json::text(Format::ALL)),
        ("languages", json::text(Language::ALL)),
    ])))
}

pub(crate) fn rule_example(call: &Call<'_>, _: &dyn Host) -> Result<Reply, Fault> {
    Reply::of(&RuleExample::of(required("variant", call.arguments.variant)?))
}

fn map<T: Copy, Value: Serialize>(
    all: &[T],
    name: fn(T) -> &'static str,
    value: impl Fn(T) -> Value,
) -> String {
    object(&all.iter().map(|&it| (name(it), json::text(&value(it)))).collect::<Vec<_>>())
}

/// Writes an object with its fields in this order, which menus need. A map would sort them.
fn object(fields: &[(&str, String)]) -> String {
    let fields: Vec<_> = fields.iter().map(|(name, json)| format!("\"{name}\":{json}")).collect();
    format!("{{{}}}", fields.join(","))
}
