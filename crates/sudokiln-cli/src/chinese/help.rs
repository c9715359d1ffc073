//! Translates the help pages, and the labels that clap adds to them and to its errors.

use clap::{Arg, ArgAction, Command};

use super::{pairs, translate};

const LINES: &str = include_str!("../../messages/help-zh.txt");

/// What clap prints by itself.
const LABELS: [(&str, &str); 8] = [
    ("Usage: ", "用法："),
    ("Commands:", "命令："),
    ("Arguments:", "参数："),
    ("Options:", "选项："),
    ("[default: ", "[默认："),
    ("[possible values: ", "[可选值："),
    ("  tip: ", "  提示："),
    ("For more information, try '--help'.", "用 '--help' 查看详细说明。"),
];

/// The command, and all below it, with Chinese help.
pub(crate) fn translate_command(mut command: Command) -> Command {
    // This adds clap's own options and the command `help`.
    command.build();
    reword(command, &|english| chinese_of(english).unwrap_or(english).to_owned())
}

fn chinese_of(english: &str) -> Option<&'static str> {
    pairs(LINES).find(|&(it, _)| it == english).map(|(_, chinese)| chinese)
}

/// A help page or a usage error, as clap has rendered it, with the rest of its words in Chinese.
pub(crate) fn translate_usage(text: &str) -> String {
    let translate_line = |line: &str| {
        let line = match line.strip_prefix("  tip: ") {
            Some(tip) => format!("  tip: {}", translate(tip)),
            None if line.starts_with("error: ") => translate(line),
            // The headings of options cannot be changed before they are rendered.
            None => chinese_of(line).unwrap_or(line).to_owned(),
        };
        LABELS.iter().fold(line, |line, (english, chinese)| line.replace(english, chinese)) + "\n"
    };
    text.lines().map(translate_line).collect()
}

fn reword(command: Command, word: &dyn Fn(&str) -> String) -> Command {
    // An indented line is an example or an exit status. Only its description, after the last double
    // space, is translated.
    let line = |line: &str| match line.strip_prefix("  ").map(|it| it.rsplit_once("  ")) {
        Some(Some((start, words))) if !start.trim().is_empty() => {
            format!("  {start}  {}", word(words))
        }
        None if !line.is_empty() => word(line),
        _ => line.to_owned(),
    };
    let text =
        |text: &dyn ToString| text.to_string().lines().map(line).collect::<Vec<_>>().join("\n");
    let argument = |argument: Arg| {
        let is_help = matches!(argument.get_action(), ArgAction::Help);
        let help =
            argument.get_help().map(|it| if is_help { word("Print help") } else { text(it) });
        let long = argument.get_long_help().filter(|_| !is_help).map(|it| text(it));
        argument.help(styled(help)).long_help(styled(long))
    };
    let [about, long_about, after] =
        [command.get_about(), command.get_long_about(), command.get_after_help()]
            .map(|it| styled(it.map(|it| text(it))));
    // Clap breaks lines only at spaces, of which Chinese has few.
    let command = command.about(about).long_about(long_about).after_help(after).term_width(0);
    command.mut_args(argument).mut_subcommands(|below| reword(below, word))
}

fn styled(text: Option<String>) -> clap::builder::Resettable<clap::builder::StyledStr> {
    text.map(Into::into).into()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::super::is_chinese;
    use super::*;
    use crate::arguments::Arguments;

    #[test]
    fn the_file_translates_exactly_the_lines_of_the_help() {
        let (mut command, used) = (Arguments::command(), RefCell::new(BTreeSet::new()));
        command.build();
        let options = command.get_subcommands().flat_map(Command::get_arguments);
        used.borrow_mut()
            .extend(options.filter_map(Arg::get_help_heading).map(|it| format!("{it}:")));
        reword(command, &|english| {
            used.borrow_mut().insert(english.to_owned());
            String::new()
        });
        let known: BTreeSet<_> = pairs(LINES).map(|(english, _)| english.to_owned()).collect();
        let used = used.into_inner();
        let [missing, unused] = [&used - &known, &known - &used].map(Vec::from_iter);
        assert!(missing.is_empty(), "help-zh.txt lacks:\n{}", missing.join("\n"));
        assert!(unused.is_empty(), "the help no longer has:\n{}", unused.join("\n"));
        assert!(pairs(LINES).all(|(_, chinese)| is_chinese(chinese)));
    }
}
