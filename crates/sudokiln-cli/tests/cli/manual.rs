//! Help, completions, and the examples of the manual.

use crate::support::*;

fn commands() -> Vec<String> {
    let help = out("--help");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = rows.filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_examples_and_is_completed() {
    let (commands, script) = (commands(), out("completions bash"));
    assert!(commands.len() >= 14);
    for command in commands {
        run(&format!("{command} --help")).ends(0).prints("Examples:\n");
        assert!(script.contains(&format!("sudokiln,{command})")), "{command}");
    }
    assert!(script.contains("beginner easy medium"));
    run("").ends(2).complains("Usage");
}

#[cfg(unix)]
#[test]
fn the_manual_shows_what_really_happens() {
    run_examples("cli.md", 11);
    run_examples("print.md", 8);
}

/// Runs each `$` line of the page's `console` blocks in one folder. What follows such a line must be
/// what it prints, where a last line of `...` stands for any more.
#[cfg(unix)]
fn run_examples(page: &str, at_least: usize) {
    use std::path::Path;
    use std::process::Command;

    let Ok(page) =
        std::fs::read_to_string(format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR")))
    else {
        return eprintln!("skipped: the manual is not part of the packaged crate");
    };
    let folder = Folder::with(&[]);
    let binaries = Path::new(env!("CARGO_BIN_EXE_sudokiln")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= at_least);
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("({line}) 2>&1")]).current_dir(folder.path());
        shell.env("PATH", &path).env("LC_ALL", "C");
        let printed = finish(shell, "").out;
        match shown.trim_end().strip_suffix("...") {
            Some(start) if start.ends_with('\n') => {
                assert!(printed.starts_with(start), "{line}\n{printed}")
            }
            _ => assert_eq!(printed.trim_end(), shown.trim_end(), "{line}"),
        }
    }
}
