//! Translates the common errors and notices. A clause that has no translation stays English.

use std::fmt::Display;

use sudokiln::messages::fill;

use super::pairs;

const CLAUSES: &str = include_str!("../../messages/complaints-zh.txt");

/// Translates a message clause by clause. Clauses end at a colon or semicolon.
pub(crate) fn translate(message: &str) -> String {
    let clauses = message.split_inclusive("; ").flat_map(|part| part.split_inclusive(": "));
    let translate_clause = |clause: &str| {
        let (english, end) = match (clause.strip_suffix("; "), clause.strip_suffix(": ")) {
            (Some(english), _) => (english, "；"),
            (_, Some(english)) => (english, "："),
            _ => (clause, ""),
        };
        let chinese = pairs(CLAUSES).find_map(|(pattern, chinese)| {
            let values = values_in(english, pattern)?;
            let values: Vec<(&str, &dyn Display)> =
                values.iter().map(|(name, value)| (*name, value as _)).collect();
            Some(fill(chinese, &values))
        });
        chinese.map_or_else(|| clause.to_owned(), |chinese| chinese + end)
    };
    clauses.map(translate_clause).collect()
}

/// Matches `text` against `pattern`, and returns the text that each `{placeholder}` stands for. A
/// placeholder matches one word, or any text if its name starts with a capital.
fn values_in<'t>(text: &'t str, pattern: &'static str) -> Option<Vec<(&'static str, &'t str)>> {
    let mut parts = pattern.split(['{', '}']);
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut values = Vec::new();
    while let Some((name, after)) = parts.next().zip(parts.next()) {
        let value;
        (value, rest) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
        if value.contains(' ') && !name.starts_with(char::is_uppercase) {
            return None;
        }
        values.push((name, value));
    }
    rest.is_empty().then_some(values)
}

#[cfg(test)]
mod tests {
    use super::super::is_chinese;
    use super::*;

    #[test]
    fn each_translation_is_chinese_and_keeps_the_places() {
        let places = |text: &'static str| -> std::collections::BTreeSet<_> {
            text.split(['{', '}']).skip(1).step_by(2).collect()
        };
        for (english, chinese) in pairs(CLAUSES) {
            assert!(!is_chinese(english) && is_chinese(chinese), "{english}");
            assert_eq!(places(english), places(chinese), "{english}");
        }
    }

    #[test]
    fn the_users_text_and_unknown_clauses_stay() {
        let message = "cannot write my {line} file: a new fault; ask for 3 or more";
        assert_eq!(translate(message), "无法写入 my {line} file：a new fault; 请改为 3 或更多");
        assert_eq!(translate("ask for something else"), "ask for something else");
    }
}
