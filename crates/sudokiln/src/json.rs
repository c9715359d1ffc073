//! Typed values to and from JSON, in little code and with messages that name the field at fault.
//!
//! [`read`] stands in for `serde_json::from_value`, which compiles every way to write every type, such
//! as a struct as an array. The bindings share it, but it is no part of the library's interface.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Why a value is not of the type wanted.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(Box<str>);

/// Reads `value` as a `T`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Mismatch> {
    T::deserialize(Typed(value))
}

/// Writes `value` as compact JSON. Unlike a [`Value`]'s `Display`, it compiles one writer, not two.
pub(crate) fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our JSON holds only numbers, text and lists")
}

/// A whole number, even if it has a point, as a data frame writes those of a column with gaps.
pub(crate) fn whole(value: &Value) -> Option<u64> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    let is_whole = |number: &f64| (0.0..EXACT).contains(number) && number.fract() == 0.0;
    value.as_u64().or(value.as_f64().filter(is_whole).map(|number| number as u64))
}

/// Reads one field of an object. A missing one is taken as null.
pub(crate) fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Result<T, Mismatch> {
    read(&object[name]).map_err(|error| error.inside(name))
}

/// Implements `Deserialize` by looking at the whole value, for types with several spellings.
/// Serde's own `tag`, `untagged` and `flatten` would compile a second reader for each part.
pub(crate) fn via_value<'de, T, D: de::Deserializer<'de>>(
    deserializer: D,
    convert: fn(&Value) -> Result<T, Mismatch>,
) -> Result<T, D::Error> {
    convert(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
}

impl Mismatch {
    pub(crate) fn new(message: &dyn fmt::Display) -> Self {
        Self(message.to_string().into())
    }

    pub(crate) fn of(value: &Value, expected: &dyn Expected) -> Self {
        let found = match value {
            Value::String(_) => "text",
            Value::Array(_) => "a list",
            Value::Object(_) => "an object",
            Value::Null => "nothing",
            other => &text(other),
        };
        Self::new(&format_args!("expected {expected}, but found {found}"))
    }

    pub(crate) fn inside(self, name: &str) -> Self {
        Self::new(&format_args!("in \"{name}\": {self}"))
    }
}

// The defaults print what was found, and with it bring in 20 KB for floats and Unicode escapes.
impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message)
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        match found {
            Unexpected::Unsigned(number) => Self::of(&number.into(), expected),
            _ => Self::new(&format_args!("expected {expected}")),
        }
    }
}

/// Offers each visitor only the one kind of value that it asks for.
#[derive(Clone, Copy)]
struct Typed<'a>(&'a Value);

macro_rules! offer {
    ($($method:ident)+ => $get:path, $visit:ident) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            match $get(self.0) {
                Some(value) => visitor.$visit(value),
                None => Err(Mismatch::of(self.0, &visitor)),
            }
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Typed<'_> {
    type Error = Mismatch;

    offer!(deserialize_bool => Value::as_bool, visit_bool);
    offer!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => whole, visit_u64);
    offer!(deserialize_f64 => Value::as_f64, visit_f64);
    offer!(deserialize_str deserialize_string => Value::as_str, visit_str);
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 char bytes byte_buf unit unit_struct tuple_struct identifier
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) => match number.as_i64().filter(|&number| number < 0) {
                Some(negative) => visitor.visit_i64(negative),
                None if number.is_u64() => self.deserialize_u64(visitor),
                None => self.deserialize_f64(visitor),
            },
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.as_array() {
            Some(items) => visitor.visit_seq(Items(items.iter())),
            None => Err(Mismatch::of(self.0, &visitor)),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0.as_array() {
            Some(items) if items.len() != length => {
                Err(de::Error::invalid_length(items.len(), &visitor))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.as_object() {
            Some(object) => visitor.visit_map(Fields(object.iter(), Field("", &Value::Null))),
            None => Err(Mismatch::of(self.0, &"an object")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let sole = self.0.as_object().filter(|object| object.len() == 1);
        visitor.visit_enum(match (self.0.as_str(), sole.and_then(|object| object.iter().next())) {
            (Some(name), _) => Field(name, &Value::Null),
            (_, Some((name, value))) => Field(name, value),
            _ => return Err(Mismatch::of(self.0, &"a name, or an object with one field")),
        })
    }
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        self.0.next().map(|item| seed.deserialize(Typed(item))).transpose()
    }
}

/// A name and its value: a field of an object, or a variant of an enum.
#[derive(Clone, Copy)]
struct Field<'a>(&'a str, &'a Value);

/// The fields still to come, and the present one.
struct Fields<'a>(serde_json::map::Iter<'a>, Field<'a>);

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        let Some((name, value)) = self.0.next() else { return Ok(None) };
        self.1 = Field(name, value);
        seed.deserialize(StrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mismatch> {
        de::VariantAccess::newtype_variant_seed(self.1, seed)
    }
}

impl<'de> de::EnumAccess<'de> for Field<'_> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Mismatch> {
        Ok((seed.deserialize(StrDeserializer::<Mismatch>::new(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Field<'_> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        self.1.as_null().ok_or_else(|| Mismatch::of(self.1, &"a bare name"))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(Typed(self.1)).map_err(|error| error.inside(self.0))
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Mismatch> {
        de::Deserializer::deserialize_tuple(Typed(self.1), len, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        de::Deserializer::deserialize_map(Typed(self.1), visitor)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::generate::Request;
    use crate::technique::Reason;

    #[test]
    fn any_value_reads_as_itself() {
        let value = json!({"a": [1, -2, 0.5, null, true, "x", u64::MAX], "b": {}});
        assert_eq!(read::<Value>(&value).unwrap(), value);
    }

    #[test]
    fn enums_are_names_or_single_fields() {
        assert_eq!(read::<Reason>(&json!("cell")).unwrap(), Reason::Cell);
        assert_eq!(read::<Reason>(&json!({"cage": 3})).unwrap(), Reason::Cage(3));
        for wrong in [json!("cage"), json!({"cell": 1}), json!({"cage": 1, "cell": null})] {
            assert!(read::<Reason>(&wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn messages_name_the_field() {
        let message = |value| read::<Request>(&value).unwrap_err().to_string();
        assert_eq!(message(json!([])), "expected an object, but found a list");
        assert_eq!(message(json!({"full": 1})), "in \"full\": expected a boolean, but found 1");
        assert_eq!(
            message(json!({"attempts": 1u64 << 32})),
            "in \"attempts\": expected u32, but found 4294967296"
        );
        assert_eq!(
            message(json!({"box": [2, 3, 4]})),
            "in \"box\": invalid length 3, expected an array of length 2"
        );
    }
}
