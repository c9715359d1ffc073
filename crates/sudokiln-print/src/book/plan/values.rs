//! The values of a plan, in the several ways that people write them.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

/// Origins as text, whether they were written so or as a list of pairs.
pub(super) fn origins_text(value: &toml::Value) -> String {
    match value {
        toml::Value::Array(items) => {
            format!("[{}]", items.iter().map(origins_text).collect::<Vec<_>>().join(","))
        }
        toml::Value::Integer(number) => number.to_string(),
        other => other.as_str().unwrap_or(other.type_str()).to_owned(),
    }
}

pub(super) struct Count(pub(super) usize);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let count = text.trim().parse().ok().filter(|&count| count > 0);
        count.map(Self).ok_or_else(|| format!("\"{text}\" is not a whole number from 1 up"))
    }
}

/// A seed is text or a whole number. Fractions and dates are refused, since they have several spellings.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a seed is a whole number or text in quotes")]
pub(super) enum Seed {
    Text(String),
    Number(i64),
}

impl Seed {
    pub(super) fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

/// A value that is read as on the command line, whether it is written as text or as a number.
pub(super) struct Spelt<T>(pub(super) T);

pub(super) fn value<T>(spelt: Option<Spelt<T>>) -> Option<T> {
    spelt.map(|spelt| spelt.0)
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Spelt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match &List::deserialize(deserializer)?.0[..] {
            [text] => text.parse().map(Self).map_err(de::Error::custom),
            _ => Err(de::Error::custom("expected one value, not a list")),
        }
    }
}

/// One text or a list of them.
#[derive(Default)]
pub(super) struct List(pub(super) Vec<String>);

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for List {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or text in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(vec![text.to_owned()]))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(text) = items.next_element()? {
            self.0.push(text);
        }
        Ok(self)
    }
}

/// A value that is written as a list, or as on the command line with commas.
pub(super) struct Joined<T>(pub(super) T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Joined<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts = Vec::<String>::from(Parts::deserialize(deserializer)?);
        let text = if parts.is_empty() { "none".to_owned() } else { parts.join(",") };
        text.parse().map(Self).map_err(de::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, or a list")]
enum Parts {
    Many(Vec<Spelt<String>>),
    One(Spelt<String>),
}

impl From<Parts> for Vec<String> {
    fn from(parts: Parts) -> Self {
        match parts {
            Parts::Many(parts) => parts.into_iter().map(|part| part.0).collect(),
            Parts::One(part) => vec![part.0],
        }
    }
}
