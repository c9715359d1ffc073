//! Options whose values are names.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::Arg;
use clap::builder::{PossibleValue, TypedValueParser};
use sudokiln::UnknownName;

/// Parses one of the library's named values, and offers the names to help and completions.
#[derive(Clone)]
pub(crate) struct Names<T: 'static> {
    pub(super) values: &'static [T],
    pub(super) name: fn(T) -> &'static str,
    pub(super) parse: fn(&str) -> Result<T, UnknownName>,
}

pub(crate) fn names<T: FromStr<Err = UnknownName>>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> Names<T> {
    Names { values, name, parse: T::from_str }
}

impl<T: Copy + Send + Sync> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(|&value| PossibleValue::new((self.name)(value)))))
    }
}
