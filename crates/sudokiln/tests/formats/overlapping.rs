//! Overlapping grids, as people write them and as we do.

use sudokiln::format::{self, Format, ReadErrorKind, ReadOptions, Record};
use sudokiln::generate::Generator;
use sudokiln::{Grid, Limit, Puzzle, Variant};

use crate::support::{one, read};

fn make(wishes: &str) -> Puzzle {
    let request = serde_json::from_str(&format!(r#"{{"difficulty": "easy", {wishes}}}"#)).unwrap();
    Generator::new(&request, "text").unwrap().puzzle(0, Limit::default()).unwrap()
}

fn named(layout: &str) -> Puzzle {
    make(&format!(r#""variants": ["{layout}"]"#))
}

fn picture(grid: &Grid, blank: &str, gap: &str, between: &str) -> Vec<String> {
    let (rules, (height, width)) = (grid.rules(), grid.rules().rows_and_columns());
    let symbol = |row, column| match rules.cell(row, column) {
        Some(cell) => grid.get(cell).map_or(blank.to_owned(), |digit| digit.to_string()),
        None => gap.to_owned(),
    };
    let line = |row| (0..width).map(|column| symbol(row, column)).collect::<Vec<_>>().join(between);
    (0..height).map(line).collect()
}

fn stated(layout: Variant) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.variants = vec![layout];
    options
}

#[test]
fn each_layout_is_inferred_from_every_spelling() {
    for layout in Variant::ALL.iter().filter(|it| it.overlaps() && !it.needs_record()) {
        let puzzle = named(layout.name());
        let grid = puzzle.givens();
        let (height, width) = grid.rules().rows_and_columns();
        let rows = |blank, gap, between| picture(grid, blank, gap, between).join("\n");
        let trimmed: Vec<_> =
            picture(grid, ".", " ", " ").iter().map(|it| it.trim_end().to_owned()).collect();
        let spellings = [
            format!("{height} {width}\n{}", rows("-", "-", " ")),
            format!("Sunday's puzzle\n\n{}\n\n", rows("0", ".", "")).replace('\n', "\r\n"),
            rows("-", "-", ""),
            rows("*", "", ""),
            rows("", "", ","),
            rows("", "#", "\t"),
            rows("0", "", ";"),
            trimmed.join("\n"),
            format!("2026-12-29\n{}", rows(".", " ", "")),
            picture(grid, "", "", ",").iter().map(|row| format!(",{row},\n")).collect(),
            format!("{0}\n{1}\n{0}\n", ",".repeat(width - 1), rows("", "", ",")),
            (0..width)
                .map(|at| format!(",{at}"))
                .chain(
                    picture(grid, "", "", ",")
                        .iter()
                        .enumerate()
                        .map(|(at, row)| format!("\n{at},{row}")),
                )
                .collect(),
            (1..).zip(&trimmed).map(|(at, row)| format!("{at:2} | {row} # a note\n")).collect(),
            format!("{:?}", picture(grid, ".", "#", "")),
            trimmed.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n"),
            picture(grid, ".", "#", "").concat(),
            grid.to_string(),
            format!("[{}]", picture(grid, "0", "null", ",").join(",")),
            format!("[[{}]]", picture(grid, "0", "null", ",").join("],\n[")),
            format!(
                r#"{{"layout": "{layout}", "puzzle": "{}"}}"#,
                picture(grid, "0", "#", "").concat()
            ),
        ];
        for text in spellings {
            let found: Vec<_> = read(&text).into_iter().map(|it| it.map(|it| it.grid)).collect();
            assert_eq!(found, [Ok(grid.clone())], "{text}");
        }
    }
}

#[test]
fn a_picture_keeps_its_solution_and_its_neighbours() {
    let puzzle = named("samurai");
    let [givens, solution] =
        [puzzle.givens(), puzzle.solution()].map(|it| picture(it, "-", "-", " ").join("\n"));
    let classic = "1..4\n.4..\n..1.\n2..3";
    let found = read(format!(
        "{classic}\n\n{givens}\n\n{solution}\n\n{givens}\n{puzzle},{}\n{classic}",
        puzzle.solution()
    ));
    let found: Vec<_> = found.into_iter().map(Result::unwrap).collect();
    let cells: Vec<_> =
        found.iter().map(|it| (it.grid.values().len(), it.solution().is_some())).collect();
    assert_eq!(cells, [(16, false), (369, true), (369, false), (369, true), (16, false)]);
}

#[test]
fn grids_that_are_written_apart_are_joined() {
    let puzzle = named("samurai");
    let rows = picture(puzzle.givens(), ".", " ", "");
    let grid = |[top, left]: [usize; 2]| {
        rows[top..top + 9].iter().map(|row| &row[left..left + 9]).collect::<Vec<_>>()
    };
    let grids: Vec<_> = puzzle.rules().grids().into_iter().map(grid).collect();
    for (between, after) in [("", ""), ("", "\n"), ("\n", "\n\n")] {
        let text: String = grids.iter().map(|rows| rows.join(between) + after).collect();
        assert_eq!(&format::parse(&text, &stated(Variant::Samurai)).unwrap().grid, puzzle.givens());
    }
}

#[test]
fn what_we_write_reads_back() {
    let all = [
        r#""variants": ["samurai"]"#,
        r#""variants": ["flower"], "size": 6"#,
        r#""variants": ["twodoku", "killer", "diagonal"]"#,
        r#""variants": ["gattai-8"], "size": 4"#,
        r#""grids": [[0, 5], [4, 0]]"#,
    ];
    for puzzle in all.map(make) {
        let (rules, record) = (puzzle.rules(), Record::from(&puzzle));
        for &kind in Format::ALL {
            let text = format::write(&record, kind);
            assert_eq!(text.is_ok(), kind.check(rules).is_ok());
            let Ok(text) = text else { continue };
            let mut options = ReadOptions::default();
            if !kind.keeps(rules) {
                (options.grids, options.size) = (rules.grids(), Some(rules.size()));
            }
            let entry = format::parse(&text, &options)
                .unwrap_or_else(|why| panic!("{kind}: {why}\n{text}"));
            assert_eq!(&entry.grid, puzzle.givens(), "{kind}\n{text}");
            assert_eq!(entry.rules_warning(), None);
        }
        let link = format::write(&record, Format::SudokuPad).unwrap();
        assert_eq!(one(&link).solution().as_ref(), Some(puzzle.solution()));
    }
}

#[test]
fn a_fault_is_named_with_its_row() {
    let mut rows = picture(named("samurai").givens(), ".", "", "");
    rows[10].pop();
    for options in [ReadOptions::default(), stated(Variant::Samurai)] {
        let errors: Vec<_> = format::Reader::new(rows.join("\n").as_bytes(), &options).collect();
        let [Err(error)] = &errors[..] else { panic!("{errors:?}") };
        assert_eq!(
            error.to_string(),
            "line 11: row 11 has 8 cells, but in a samurai of 9x9 grids it has 9"
        );
    }
    let error = format::parse(&".".repeat(368), &stated(Variant::Samurai)).unwrap_err();
    assert!(error.message().contains("368 cells, but a samurai of 9x9 grids has 369"), "{error}");
}

#[test]
fn an_ambiguous_picture_names_the_option() {
    // With few givens and no gaps shown, a twodoku may fall or rise.
    let line: String = (0..153).map(|cell| if cell % 7 == 0 { '1' } else { '.' }).collect();
    let error = format::parse(&line, &ReadOptions::default()).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
    assert!(error.message().contains(r#"--grids "0,0 6,6" or --grids "0,6 6,0""#), "{error}");
}

#[test]
fn a_slip_never_gives_another_puzzle() {
    for (layout, gap) in [("twodoku", " "), ("samurai", "."), ("samurai", ""), ("flower", " ")] {
        let rows = picture(named(layout).givens(), ".", gap, "");
        let slips: [fn(&mut Vec<String>); 4] = [
            |rows| rows[9].push('.'),
            |rows| rows[9] = rows[9].replacen('.', "", 1),
            |rows| rows[9] = rows[9].replacen('.', "O", 1),
            |rows| rows.truncate(rows.len() - 1),
        ];
        for slip in slips {
            let mut rows = rows.clone();
            slip(&mut rows);
            let found = read(rows.join("\n"));
            let [Err(error)] = &found[..] else { panic!("{found:?}\n{}", rows.join("\n")) };
            assert!(error.line() == 10 || error.message().contains(" rows, but"), "{error}");
        }
    }
}

#[test]
fn small_puzzles_on_one_line_stay_small_and_small_layouts_read_from_lines() {
    let sixes: Vec<_> = (0..5)
        .map(|clues| make(&format!(r#""size": 6, "clues": {}"#, 12 + clues)).to_string())
        .collect();
    for count in [4, 5] {
        assert_eq!(read(sixes[..count].join(" ")).into_iter().flatten().count(), count);
    }
    for layout in [Variant::Samurai, Variant::Butterfly] {
        let puzzle = make(&format!(r#""variants": ["{layout}"], "size": 4"#));
        let found = format::parse_all(&format!("{puzzle}\n{puzzle}\n"), &stated(layout)).unwrap();
        assert!(found.len() == 2 && found.iter().all(|entry| entry.grid == *puzzle.givens()));
    }
}

#[test]
fn origins_are_pairs_of_numbers_or_labels_of_cells() {
    for text in ["0,6 3,0", "0,6,3,0", "0 6 3 0", "[[0,6],[3,0]]", "r1c7 r4c1", "R1C7,R4C1"] {
        assert_eq!(format::parse_grids(text), Ok(vec![[0, 6], [3, 0]]), "{text}");
    }
    for text in [
        "c1r7 c4r1",
        "r1r7 r4r1",
        "c0 6 3 0",
        "r1c7 3,1",
        "r0c7 r4c1",
        "[[0,6,3],[0]]",
        "0,6 3",
        "r1c7",
        "",
    ] {
        assert!(format::parse_grids(text).is_err(), "{text}");
    }
}
