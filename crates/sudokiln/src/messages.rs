//! Message files: one `key = text` a line, where `{name}` in a text marks the place of a value.
//!
//! A line that starts with `#` is a comment, and quotation marks around a text keep its outer
//! spaces. The command shares this module, but it is no part of the library's interface.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};

/// The texts of one file.
#[derive(Debug)]
pub struct Messages(BTreeMap<&'static str, &'static str>);

impl Messages {
    /// Reads a file that is built into the program.
    pub fn parse(file: &'static str) -> Self {
        let mut texts = BTreeMap::new();
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        for (key, text) in lines.filter_map(|line| line.split_once(" = ")) {
            let earlier = texts.insert(key, text.trim_matches('"'));
            debug_assert!(earlier.is_none(), "the key {key} is repeated");
        }
        Self(texts)
    }

    /// The text for `key`.
    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.0.get(key).copied()
    }

    /// Each key with the names of its placeholders, which all languages must agree on.
    pub fn outline(&self) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let names = |text: &'static str| text.split(['{', '}']).skip(1).step_by(2).collect();
        self.0.iter().map(|(&key, &text)| (key, names(text))).collect()
    }
}

/// `text` with its placeholders filled. Braces in the values stay as they are.
pub fn fill(text: &str, values: &[(&str, &dyn Display)]) -> String {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, (name, after))) =
        rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
    {
        filled.push_str(before);
        let value = values.iter().find(|&&(other, _)| other == name);
        debug_assert!(value.is_some(), "\"{text}\" needs {name}");
        if let Some((_, value)) = value {
            // Writing to a string cannot fail.
            let _ = write!(filled, "{value}");
        }
        rest = after;
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_taken_for_a_place() {
        let messages = Messages::parse("# a = comment\nby = \"{title} = {author} \"");
        assert_eq!(messages.outline().len(), 1);
        let text = fill(messages.get("by").unwrap(), &[("title", &"{author}"), ("author", &"Al")]);
        assert_eq!(text, "{author} = Al ");
    }
}
