//! Reading Markdown as chapters.

use std::collections::BTreeMap;
use std::sync::Arc;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::prose::{Block, Chapter, Paragraph};
use super::rich_text::{Emphasis, Prose};
use crate::image::Image;
use crate::text::is_wide;

const JOINER: char = '\u{2060}';

/// Gives the picture that a link names, or says why it cannot.
pub(super) type Pictures<'a> = dyn FnMut(&str) -> Result<Arc<Image>, String> + 'a;

/// The chapters of `text`: one for each heading of level 1, and one for what precedes the first.
/// An error names the line of what cannot be printed.
pub(super) fn read(text: &str, pictures: &mut Pictures<'_>) -> Result<Vec<Chapter>, String> {
    // Tables are recognised only in order to refuse them.
    let options = Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let text = &free_emphasis(text);
    let mut reader = Reader { chapters: vec![Chapter::default()], ..Reader::default() };
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        reader.take(event, &text[range.clone()], pictures).map_err(|reason| {
            format!("line {}: {reason}", 1 + text[..range.start].matches('\n').count())
        })?;
    }
    reader.chapters.retain(|chapter| !chapter.title.is_empty() || !chapter.blocks.is_empty());
    Ok(reader.chapters)
}

/// Makes emphasis work beside Chinese punctuation. CommonMark does not let `**` end emphasis between
/// a punctuation mark and a letter, as in `**注意：**文字`, because it expects a space there. An
/// invisible [`JOINER`] on the side of the punctuation counts as a letter, and lifts that rule.
fn free_emphasis(text: &str) -> String {
    let is_sign = |it: char| it == '*' || it == '~';
    let is_punctuation = |it: char| !it.is_alphanumeric() && !it.is_whitespace() && it != '\\';
    let (mut freed, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_sign) {
        let (before, tail) = rest.split_at(start);
        let (signs, after) = tail.split_at(tail.find(|it| !is_sign(it)).unwrap_or(tail.len()));
        let [left, right] =
            [before.chars().last(), after.chars().next()].map(|it| it.unwrap_or(' '));
        let is_chinese = is_wide(left) || is_wide(right);
        let joiner = |punctuation, letter: char| {
            (is_chinese && is_punctuation(punctuation) && letter.is_alphanumeric())
                .then_some(JOINER)
        };
        freed += before;
        freed.extend(joiner(left, right));
        freed += signs;
        freed.extend(joiner(right, left));
        rest = after;
    }
    freed + rest
}

#[derive(Default)]
struct Reader {
    chapters: Vec<Chapter>,
    prose: Prose,
    /// How many bold, slanted, struck and unprinted elements, and how many quotations, are open.
    bold: usize,
    slanted: usize,
    struck: usize,
    hidden: usize,
    quotes: usize,
    /// Whether this is the metadata between dashes at the top of a file, which is not printed.
    is_in_metadata: bool,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    /// The bullet or number that the next paragraph begins with.
    marker: String,
    /// The number of each footnote by its name, in order of first mention.
    footnotes: BTreeMap<String, usize>,
    /// Where the text of the open link begins, and its address. A bare address has none.
    link: Option<(usize, String)>,
    /// A line of the source has ended, and whether a space follows depends on the next character.
    is_line_ended: bool,
}

impl Reader {
    fn take(
        &mut self,
        event: Event<'_>,
        source: &str,
        pictures: &mut Pictures<'_>,
    ) -> Result<(), String> {
        let is_comment = || source.trim().starts_with("<!--") && source.trim().ends_with("-->");
        let is_break = || source.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br");
        match event {
            Event::Start(Tag::Table(_)) => {
                return Err("a table cannot be printed; write a list, or use a picture".into());
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if is_comment() => {}
            Event::InlineHtml(_) if is_break() => self.write("\n"),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                return Err(
                    "HTML cannot be printed; write Markdown, or \\< for the sign itself".into()
                );
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.end_paragraph();
                self.add(Block::Picture(pictures(&dest_url.replace(JOINER, ""))?));
                self.hidden += 1;
            }
            // One tilde is more often a range, such as 1~9, than a wish to strike text out.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
                if !source.starts_with("~~") =>
            {
                self.write("~")
            }
            Event::FootnoteReference(name) => {
                let sign = self.footnote_sign(&name);
                self.write(&sign);
            }
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Code(text) => self.write(&text),
            Event::SoftBreak => self.is_line_ended = true,
            Event::HardBreak => self.write("\n"),
            Event::Rule => {
                self.end_paragraph();
                self.add(Block::Divider);
            }
            _ => {}
        }
        Ok(())
    }

    fn footnote_sign(&mut self, name: &str) -> String {
        let next = self.footnotes.len() + 1;
        format!("[{}]", self.footnotes.entry(name.to_lowercase()).or_insert(next))
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.slanted += 1,
            Tag::Strikethrough => self.struck += 1,
            Tag::MetadataBlock(_) => {
                self.is_in_metadata =
                    matches!(&self.chapters[..], [only] if only.blocks.is_empty());
            }
            Tag::Link { link_type, dest_url, .. } => {
                let is_shown = matches!(link_type, LinkType::Autolink | LinkType::Email);
                self.link = (!is_shown).then(|| (self.prose.text.len(), dest_url.into_string()));
            }
            block => {
                self.end_paragraph();
                match block {
                    Tag::BlockQuote(_) => self.quotes += 1,
                    Tag::List(first) => self.lists.push(first),
                    // A footnote is printed where it is written, like the item of a list.
                    Tag::FootnoteDefinition(name) => {
                        self.lists.push(None);
                        self.marker = self.footnote_sign(&name);
                    }
                    Tag::Item => {
                        let number = self.lists.last_mut().and_then(Option::as_mut);
                        let next = |number: &mut u64| std::mem::replace(number, *number + 1);
                        self.marker =
                            number.map_or("•".to_owned(), |it| format!("{}.", next(it)));
                    }
                    _ => {}
                }
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.slanted -= 1,
            TagEnd::Strikethrough => self.struck -= 1,
            TagEnd::Image => self.hidden -= 1,
            // Nobody can follow a link on paper unless it is spelt out.
            TagEnd::Link => {
                let Some((start, address)) = self.link.take() else { return };
                let address = address.trim_start_matches("mailto:");
                let text = self.prose.text.get(start..).unwrap_or_default().trim();
                let is_shown = address.trim_end_matches('/').ends_with(text) && text.contains('.');
                if !is_shown && !address.is_empty() && !address.starts_with('#') {
                    self.write(&format!(" ({address})"));
                }
            }
            TagEnd::Heading(HeadingLevel::H1) => {
                let title = std::mem::take(&mut self.prose).text.replace('\n', " ");
                self.chapters.push(Chapter { title, blocks: Vec::new() });
            }
            TagEnd::Heading(level) => {
                let prose = std::mem::take(&mut self.prose);
                self.add(Block::Heading(level as usize, prose));
            }
            block => {
                self.end_paragraph();
                match block {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::List(_) => drop(self.lists.pop()),
                    TagEnd::MetadataBlock(_) => self.is_in_metadata = false,
                    TagEnd::Item => self.marker.clear(),
                    TagEnd::FootnoteDefinition => {
                        self.lists.pop();
                        self.marker.clear();
                    }
                    _ => {}
                }
            }
        }
    }

    fn write(&mut self, text: &str) {
        if self.hidden > 0 || self.is_in_metadata {
            return;
        }
        let emphasis = Emphasis {
            is_bold: self.bold > 0,
            is_slanted: self.slanted > 0,
            is_struck: self.struck > 0,
        };
        let text = &text.replace(JOINER, "");
        // Chinese has no spaces, so the end of a line must not add one.
        let is_tight = self.prose.text.is_empty()
            || self.prose.text.ends_with(is_wide) && text.starts_with(is_wide);
        if std::mem::take(&mut self.is_line_ended) && !is_tight {
            self.prose.push(" ", emphasis);
        }
        self.prose.push(text, emphasis);
    }

    fn end_paragraph(&mut self) {
        let prose = std::mem::take(&mut self.prose);
        if !prose.text.trim().is_empty() {
            let (depth, marker) =
                (self.lists.len() + self.quotes, std::mem::take(&mut self.marker));
            self.add(Block::Paragraph(Paragraph {
                prose,
                depth,
                marker,
                is_quoted: self.quotes > 0,
            }));
        }
    }

    fn add(&mut self, block: Block) {
        self.chapters.last_mut().expect("one is always open").blocks.push(block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Result<Vec<String>, String> {
        let describe = |block: &Block| match block {
            Block::Heading(level, prose) => format!("{level} {}", prose.text),
            Block::Paragraph(it) => {
                format!("{}{}{}", ">".repeat(it.depth), it.marker, it.prose.text)
            }
            other => format!("{other:?}"),
        };
        let chapters = read(text, &mut |name| Err(format!("no {name}")))?;
        let lines = |it: &Chapter| {
            [vec![format!("# {}", it.title)], it.blocks.iter().map(describe).collect()].concat()
        };
        Ok(chapters.iter().flat_map(lines).collect())
    }

    #[test]
    fn headings_lists_and_links_keep_all_their_text() {
        let text = "---\ntitle: x\n---\nFor Ann\n\n# One\r\n\r\nIt's *a*\r\n[site](https://a.org)<br>数\n独\n\n\
                    <!-- draft -->\n\n## Two\n3. c\n   - d\n4. [a.org](https://a.org/)\n\n> e\n\n***";
        let expected = [
            "# ",
            "For Ann",
            "# One",
            "It’s a site (https://a.org)\n数独",
            "2 Two",
            ">3.c",
            ">>•d",
            ">4.a.org",
            ">e",
            "Divider",
        ];
        assert_eq!(outline(text).unwrap(), expected);
        assert!(outline("a\n\n---\nkept\n---\n").unwrap().concat().contains("kept"));
    }

    #[test]
    fn no_sign_of_emphasis_or_of_a_footnote_is_printed() {
        let cases = [
            ("**注意：**文字", "注意：文字"),
            ("请看**“提示”**一节，*先想:*再写", "请看“提示”一节，先想:再写"),
            ("前，**重点**。后~~（旧）~~新", "前，重点。后（旧）新"),
            ("数字1~9和A~P，\\*号", "数字1~9和A~P，*号"),
            ("~~old~~ new, ~about~ 2 * 3", "old new, ~about~ 2 * 3"),
        ];
        for (text, printed) in cases {
            assert_eq!(outline(text).unwrap(), ["# ", printed]);
        }
        let notes = outline("a[^x] b[^y]\n\n[^y]: Why\n\n[^x]: Ex\n\nc").unwrap();
        assert_eq!(notes, ["# ", "a[1] b[2]", ">[2]Why", ">[1]Ex", "c"]);
    }

    #[test]
    fn what_cannot_be_printed_is_named_by_its_line() {
        let cases = [
            ("a\n\n| b |\n|---|\n| c |", "line 3: a table"),
            ("a\nb <i>c</i>", "line 2: HTML"),
            ("![a](b.png)", "line 1: no b.png"),
        ];
        for (text, start) in cases {
            assert!(outline(text).unwrap_err().starts_with(start), "{text}");
        }
    }
}
