//! The options of a call, read from one JSON object.

use serde::Deserialize;
use serde_json::{Map, Value};
use sudokiln::explain::Language;
use sudokiln::format::{Format, ReadOptions};
use sudokiln::game::Action;
use sudokiln::generate::Request;
use sudokiln::{DigitSet, Symmetry, Variant, json};

use crate::Fault;
use crate::table::{Names, READ, REQUEST, has};

/// The options of all calls together. `table.rs` says which of them each call takes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Arguments {
    #[serde(skip)]
    pub(crate) read: ReadOptions,
    #[serde(skip)]
    pub(crate) request: Request,
    #[serde(skip)]
    pub(crate) action: Option<Action>,
    /// An option that was given with the action, although that action does not use it.
    #[serde(skip)]
    pub(crate) spare_option: Option<String>,
    pub(crate) timeout: Option<f64>,
    pub(crate) seed: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) generator: Option<u32>,
    #[serde(alias = "index")]
    pub(crate) start: u64,
    pub(crate) count: Option<u64>,
    pub(crate) limit: Option<u64>,
    pub(crate) rate: Option<bool>,
    pub(crate) effort: bool,
    pub(crate) distinct: bool,
    pub(crate) repeats: bool,
    pub(crate) exclude: Vec<String>,
    pub(crate) lines: bool,
    pub(crate) threads: Option<usize>,
    pub(crate) symmetry: Symmetry,
    pub(crate) attempts: Option<u32>,
    pub(crate) format: Option<Format>,
    pub(crate) lang: Language,
    pub(crate) entries: Option<String>,
    pub(crate) marks: Option<Vec<DigitSet>>,
    pub(crate) answer: Option<String>,
    pub(crate) puzzles: Option<Vec<String>>,
    pub(crate) answers: Option<Vec<String>>,
    pub(crate) solution: bool,
    pub(crate) candidates: bool,
    /// A number, or for a picture also the name of a technique.
    pub(crate) step: Value,
    pub(crate) title: Option<String>,
    pub(crate) ink: Option<String>,
    pub(crate) width: Option<String>,
    pub(crate) line_weights: Option<[f64; 2]>,
    pub(crate) bold_clues: bool,
    pub(crate) no_border: bool,
    pub(crate) variant: Option<Variant>,
    pub(crate) now: Option<u64>,
    pub(crate) on: Option<bool>,
    /// A line of a hint's reasoning.
    pub(crate) line: Option<usize>,
}

impl Arguments {
    /// Takes the options in `group` and `own`, and refuses any other. An option that is null counts as
    /// left out.
    pub(crate) fn read(options: &str, group: Names, own: &[Names]) -> Result<Self, Fault> {
        let (mut grouped, mut others) = (Map::new(), Map::new());
        for (name, mut value) in object(options)?.into_iter().filter(|(_, it)| !it.is_null()) {
            spell_as_text(&name, &mut value)?;
            if has(group, &name) {
                grouped.insert(name, value);
            } else if name == "timeout" || own.iter().any(|names| has(names, &name)) {
                others.insert(name, value);
            } else {
                let all = own.iter().chain([&group, &"timeout"]);
                return Err(Fault::unknown(
                    "option",
                    &name,
                    all.flat_map(|it| it.split_whitespace()),
                ));
            }
        }
        let (grouped, mut others) = (Value::Object(grouped), Value::Object(others));
        let mut arguments: Self = json::read(&others)?;
        if group == REQUEST {
            arguments.request = json::read(&grouped)?;
        } else if group == READ {
            arguments.read = json::read(&grouped)?;
        } else if let Some(fields) = others.as_object_mut().filter(|it| it.contains_key("action")) {
            fields.retain(|name, _| name != "now" && name != "timeout");
            let action: Action = json::read(&others)?;
            let (used, mut given) =
                (serde_json::json!(action), others.as_object().into_iter().flat_map(Map::keys));
            arguments.spare_option = given.find(|name| used.get(name).is_none()).cloned();
            arguments.action = Some(action);
        }
        if arguments.timeout.is_some_and(|seconds| seconds <= 0.0) {
            return Err(Fault::invalid(&"timeout must be above 0 seconds"));
        }
        Ok(arguments)
    }
}

fn object(options: &str) -> Result<Map<String, Value>, Fault> {
    match serde_json::from_str(options) {
        _ if options.trim().is_empty() => Ok(Map::new()),
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Fault::invalid(&"the options must be a JSON object")),
        Err(error) => Err(Fault::invalid(&format_args!("the options are not JSON: {error}"))),
    }
}

/// Replaces the escapes of surrogates in `json`, since a JSON reader refuses half of a pair.
pub(crate) fn without_surrogates(json: &str) -> String {
    let mend = |piece: &str| match piece.get(..4).map(|hex| u16::from_str_radix(hex, 16)) {
        Some(Ok(0xd800..=0xdfff)) => format!("fffd{}", &piece[4..]),
        _ => piece.to_owned(),
    };
    json.split("\\u").map(mend).collect::<Vec<_>>().join("\\u")
}

/// Turns into text a seed that is a number, and a puzzle or an answer that is a record or an array.
fn spell_as_text(name: &str, value: &mut Value) -> Result<(), Fault> {
    let as_text = |value: &mut Value| {
        if !value.is_string() {
            *value = json::text(value).into();
        }
    };
    match (name, value) {
        ("seed", value) if value.is_f64() => *value = whole_seed(value)?.into(),
        ("seed", value @ Value::Number(_)) | ("template" | "answer", value) => as_text(value),
        ("exclude" | "puzzles" | "answers", Value::Array(all)) => all.iter_mut().for_each(as_text),
        _ => {}
    }
    Ok(())
}

/// Takes a seed such as `42.0`. A fraction or a very large number is refused, because reading it
/// rounds it, and so two different seeds could give the same puzzles.
fn whole_seed(seed: &Value) -> Result<String, Fault> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    match seed.as_f64() {
        Some(number) if number.fract() == 0.0 && number.abs() < EXACT => {
            Ok((number as i64).to_string())
        }
        _ => Err(Fault::invalid(&"write the seed as plain digits that fit in 64 bits, or as text")),
    }
}

/// The value of an option that the call cannot do without.
pub(crate) fn required<T>(name: &str, value: Option<T>) -> Result<T, Fault> {
    value.ok_or_else(|| Fault::invalid(&format_args!("the option \"{name}\" is missing")))
}
