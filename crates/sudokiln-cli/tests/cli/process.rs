//! The binary among other processes: pipes, signals and terminals.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::*;

const ENDLESS: &str = "generate --minimal --seed 1 -n 999999999999";
const SIGINT: i32 = 2;

fn start(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn interrupt(child: &Child) {
    let script = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < HANG, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

fn next_line(reader: &mut impl BufRead) -> String {
    reader.lines().next().unwrap().unwrap()
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(command(ENDLESS));
    next_line(&mut BufReader::new(child.stdout.take().unwrap()));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn each_result_comes_before_the_next_puzzle_is_sent() {
    let mut child = start(command("solve --threads 2"));
    let mut input = child.stdin.take().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap());
    for puzzle in [MEDIUM, EASY, MEDIUM] {
        writeln!(input, "{puzzle}").unwrap();
        assert!(completes(puzzle, &next_line(&mut results)));
    }
    // It now waits for input, which must not keep it from ending.
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn a_timeout_ends_the_wait_for_a_silent_pipe() {
    let mut child = start(command("solve --timeout 0.1"));
    let _open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_timeout_ends_an_endless_pipe() {
    let mut child = start(command("count --timeout 0.1 -o /dev/null"));
    let (mut input, lines) = (child.stdin.take().unwrap(), format!("{MEDIUM}\n").repeat(100));
    while input.write_all(lines.as_bytes()).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn ctrl_c_leaves_a_whole_document() {
    let mut child = start(command(&format!("{ENDLESS} -f json")));
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut text = next_line(&mut output);
    interrupt(&child);
    output.read_to_string(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    let records: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
    assert!(!records.is_empty() && records.iter().zip(0..).all(|(it, index)| it["index"] == index));
}

#[test]
fn ctrl_c_works_even_if_nobody_reads() {
    let mut child = start(command(&format!("{ENDLESS} -f jsonl")));
    let mut unread = BufReader::new(child.stdout.take().unwrap());
    next_line(&mut unread);
    thread::sleep(Duration::from_millis(300));
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn ctrl_c_keeps_the_old_file_and_the_new_records() {
    let folder = Folder::with(&[("out", "old")]);
    let child = start(folder.command(&format!("{ENDLESS} -o out")));
    wait_until(|| folder.names().get(1).is_some_and(|draft| !folder.read(draft).is_empty()));
    interrupt(&child);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    let draft = &folder.names()[1];
    assert!(folder.read("out") == "old" && errors.contains(draft), "{errors}");
    assert!(folder.read(draft).split_inclusive('\n').all(|line| line.len() == 82));
}

/// What a terminal shows, by way of util-linux's `script`.
#[cfg(target_os = "linux")]
fn on_terminal(arguments: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("\"$SUDOKILN\" {arguments}"), "/dev/null"]);
    script.envs([("SUDOKILN", env!("CARGO_BIN_EXE_sudokiln")), ("TERM", "xterm"), ("LC_ALL", "C")]);
    finish(script, "").out
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_grids_and_a_bar_for_long_work() {
    assert!(on_terminal("generate --seed 1").contains('│'));
    let long = format!("{ENDLESS} --timeout 2 --threads 1 -o /dev/null");
    assert!(on_terminal(&long).contains(" done "));
    assert!(!run(&long.replace("timeout 2", "timeout 0.7")).errors.contains(" done "));
}
