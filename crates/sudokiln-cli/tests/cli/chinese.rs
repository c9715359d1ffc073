//! Help and common errors in Chinese.

use crate::support::*;

/// Whether two English words stand in a row, as they do in no name, option or example.
fn has_english(text: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
    text.lines().filter(|line| !line.contains("sudokiln ")).any(|line| {
        line.split(' ').collect::<Vec<_>>().windows(2).any(|it| it.iter().all(|it| is_word(it)))
    })
}

#[test]
fn help_follows_the_option_or_the_locale() {
    assert!(has_english(&out("--help")));
    let mut by_locale = command("generate --help");
    by_locale.env("LANG", "zh_CN.UTF-8");
    assert_eq!(
        finish(by_locale, "").ends(0).prints("用法：").out,
        out("generate --help --lang=zh")
    );
    for name in std::iter::once(String::new()).chain(crate::help::commands()) {
        let help = out(&format!("--lang zh {name} --help"));
        let has_english_heading = help.lines().any(|it| it.is_ascii() && it.ends_with(':'));
        assert!(!has_english(&help) && !has_english_heading, "{help}");
    }
}

#[test]
fn common_errors_are_chinese_and_keep_their_status() {
    let folder = Folder::with(&[
        ("short", "12345\n"),
        ("empty", ""),
        ("words", "hello"),
        ("open.json", "{\"a\": 3"),
    ]);
    let mistakes = [
        "genrate",
        "completions",
        "generate --dificulty hard",
        "generate -d harder",
        "generate -n x",
        "generate --size",
        "generate --threads 0",
        "generate --timeout x",
        "generate --distinct --repeats",
        "generate --size 7",
        "generate --size 4 -d hard",
        "generate --clues 10",
        "generate --size 8 --clues 3",
        "generate --clues 90",
        "generate --clues 30..20",
        "generate --clues 40 --minimal",
        "generate --clues 20 -d beginner",
        "generate --clues 30 -d beginner",
        "generate --clues 22 --symmetry quarter",
        "generate -d easy --rating 5",
        "generate -d hard --rating 5",
        "generate -d extreme --rating 5",
        "generate --rating 2.4",
        "generate --full -d easy",
        "generate --variant killer --size 16",
        "generate --variant killer --size 4 -d hard",
        "generate --variant samurai,thermo",
        "generate --variant thermo --technique unique-rectangle",
        "generate --technique cage-sum",
        "generate --technique xy-wing -d easy",
        "generate --technique x-wing -d extreme",
        "generate --technique jellyfish --size 6",
        "generate --generator 99",
        "generate --seed 1 --clues 17 --timeout 0",
        "generate --seed 1 --rating 9.5..12 --timeout 0",
        "generate --seed 1 --technique jellyfish --timeout 0",
        "generate -o a.pdf",
        "generate --append",
        "daily --date 2027-13-01",
        "solve",
        "solve 12345",
        "solve short",
        "solve words",
        "generate --seed 1 --timeout 0 -o empty",
        "solve empty",
        "solve open.json",
        &format!("convert {SMALL} -f ss"),
        &format!("convert {MEDIUM} {MEDIUM} -f sdk"),
        #[cfg(unix)]
        "solve missing.txt",
        #[cfg(unix)]
        "generate -o no/such",
    ];
    for mistake in mistakes {
        let english = folder.run(mistake);
        let chinese = folder.run(&format!("--lang zh {mistake}")).ends(english.status);
        assert!(english.status != 0 && has_english(&english.errors), "{mistake}");
        assert!(!has_english(&chinese.errors), "{mistake}: {}", chinese.errors);
    }
}

#[test]
fn the_reasons_for_a_slow_search_are_chinese() {
    let requests = [
        "--variant killer --technique swordfish",
        "--size 6 --technique swordfish",
        "-d hard --clues 50",
        "--technique xy-chain --rating 6.5..7.0",
        "--size 12 --rating 6.6",
        "--size 25 --technique x-wing",
        "--size 16 --minimal",
        "--minimal --clues 30",
        "-d hard --attempts 2",
        "-d medium --clues 66",
        "--size 6 -d expert --symmetry full",
    ];
    for request in requests {
        let ran = run(&format!("--lang zh generate --seed 1 --timeout 0 {request}")).ends(3);
        let errors = ran.complains("可能需要较长时间").errors;
        assert!(!has_english(&errors), "{request}: {errors}");
    }
}
