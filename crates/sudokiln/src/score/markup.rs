//! Removing the Markdown, LaTeX and tags in which language models wrap a grid.

const TAGS: [&str; 4] = ["<answer>", "</answer>", "<solution>", "</solution>"];

/// The text without markup or empty lines. A LaTeX array becomes rows with commas between the cells.
pub(super) fn remove(text: &str) -> String {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic))
    };
    let text = text.lines().filter(|line| !is_fence(line)).collect::<Vec<_>>().join("\n");
    let text = TAGS.iter().fold(text, |text, tag| text.replace(tag, "\n"));
    let text = text.replace(['*', '`', '$'], "");
    // JSON has braces and backslashes of its own.
    let text = if text.trim_start().starts_with('{') { text } else { without_latex(&text) };
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn without_latex(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(symbol) = text.chars().next() {
        text = &text[symbol.len_utf8()..];
        match symbol {
            '\\' if text.starts_with('\\') => {
                plain.push('\n');
                // A line break may name a height, as in `\\[2pt]`.
                text = after_group(&text[1..], '[', ']');
            }
            '\\' => text = after_command(text),
            '&' => plain.push(','),
            '{' | '}' => {}
            _ => plain.push(symbol),
        }
    }
    plain
}

/// Skips the name of a command, and those of its arguments that hold no cells.
fn after_command(text: &str) -> &str {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let skipped = match &text[..text.len() - rest.len()] {
        // A command such as `\[` has one symbol for its name.
        "" => return text.get(1..).unwrap_or(text),
        "begin" if rest.starts_with("{array}") || rest.starts_with("{tabular}") => 2,
        "begin" | "end" | "cline" | "color" | "textcolor" => 1,
        _ => 0,
    };
    (0..skipped).fold(rest, |rest, _| after_group(rest, '{', '}'))
}

/// Skips the brackets with which `text` starts, if it does. Unclosed ones reach to its end.
fn after_group(text: &str, open: char, close: char) -> &str {
    let Some(inside) = text.strip_prefix(open) else { return text };
    let mut depth = 1;
    let ends_group = |symbol| {
        depth += i32::from(symbol == open) - i32::from(symbol == close);
        depth == 0
    };
    inside.split_once(ends_group).map_or("", |(_, rest)| rest)
}
