//! Escaping text for XML and HTML, and undoing it.

/// Decodes numeric character references and XML's five named entities, and leaves any other `&` as
/// it stands.
pub(super) fn unescape(text: &str) -> String {
    let piece = |piece: &str| {
        let (before, reference) = piece.split_at(piece.rfind('&').unwrap_or(0));
        format!("{before}{}", quick_xml::escape::unescape(reference).unwrap_or(reference.into()))
    };
    text.split_inclusive(';').map(piece).collect()
}

/// Escapes text for XML, and for the HTML that ipuz has in its fields.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\t' | '\n' | '\r' => escaped += &format!("&#{};", u32::from(c)),
            // XML 1.0 has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}
