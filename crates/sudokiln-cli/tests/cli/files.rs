//! `-o`: the format of a file, and what happens to an old one.

use crate::support::*;

const OLD: &str = "the old contents\n";

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::with(&[]);
    let starts = [
        ("a.csv", "puzzle,"),
        ("a.JSON", "[\n{"),
        ("a.jsonl", "{"),
        ("a.txt", MEDIUM),
        ("a", MEDIUM),
    ];
    for (name, start) in starts {
        assert_eq!(folder.run(&format!("convert {MEDIUM} -o {name}")).ends(0).out, "");
        assert!(folder.read(name).starts_with(start), "{name}");
    }
    folder.run(&format!("convert {MEDIUM} -o a.csv --format line")).ends(0);
    assert!(folder.read("a.csv").starts_with(MEDIUM));
    folder.run("generate -o a.pdf").ends(2).complains("book");
    assert_eq!(folder.names().len(), starts.len());
}

#[test]
fn a_run_without_results_leaves_the_old_file() {
    let folder =
        Folder::with(&[("out", OLD), ("junk", "12345\n"), ("in", &format!("{MEDIUM}\n{SMALL}"))]);
    let failures = [
        ("generate --size 7", 2),
        ("generate --timeout 0", 3),
        ("solve missing.txt", 1),
        ("solve junk", 1),
        ("convert in -f sdm", 2),
    ];
    for (arguments, status) in failures {
        folder.run(&format!("{arguments} -o out")).ends(status);
        assert_eq!(folder.read("out"), OLD, "{arguments}");
        assert_eq!(folder.names(), ["in", "junk", "out"]);
    }
}

#[test]
fn an_unwritable_path_fails_before_the_work() {
    let folder = Folder::with(&[]);
    for path in ["no/such/folder", ".", "new/", "new/."] {
        let ran = folder.run(&format!("generate -n 999999999999 --timeout 1 -o {path}"));
        assert!(!ran.ends(2).complains("cannot write").errors.contains("out of time"));
    }
}

#[test]
fn the_output_may_be_the_input() {
    let folder = Folder::with(&[("all", &format!("{MEDIUM}\n{EASY}\n").repeat(3000))]);
    folder.run("dedupe --exact all -o all").ends(0);
    assert_eq!(folder.read("all"), format!("{MEDIUM}\n{EASY}\n"));
}

#[test]
fn an_input_is_not_replaced_by_less_than_it_held() {
    let text = format!("{MEDIUM}\n{}\n", &EASY[1..]);
    let folder = Folder::with(&[("all", &text)]);
    let ran = folder.run("convert all -o ./all").ends(1);
    assert_eq!(folder.read("all"), text);
    let draft = &folder.names()[1];
    assert_eq!(folder.read(draft), format!("{MEDIUM}\n"));
    ran.complains(draft);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("real", OLD)]);
    let path = |name| folder.path().join(name);
    set_permissions(path("real"), Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link", "real"), ("dangling", "new")] {
        symlink(target, path(link)).unwrap();
        folder.run(&format!("convert {MEDIUM} -o {link}")).ends(0);
        assert!(path(link).is_symlink() && folder.read(target).trim() == MEDIUM);
    }
    assert_eq!(path("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    symlink("loop", path("loop")).unwrap();
    folder.run("generate -o loop").ends(2);
}

#[cfg(unix)]
#[test]
fn standard_output_by_name_is_written_in_place() {
    let arguments = format!("convert {MEDIUM} -o /dev/stdout");
    assert_eq!(out(&arguments).trim(), MEDIUM);
    let folder = Folder::with(&[("log", OLD)]);
    let log = std::fs::OpenOptions::new().append(true).open(folder.path().join("log")).unwrap();
    assert!(command(&arguments).stdout(log).status().unwrap().success());
    assert_eq!(folder.read("log"), format!("{OLD}{MEDIUM}\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    run("generate -o /dev/full").ends(2).complains("cannot write /dev/full");
}
