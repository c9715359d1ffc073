//! What is written reads back the same.

use serde_json::{Value, json};
use sudokiln::explain::{self, Language};
use sudokiln::format::{Drawing, Format, ReadOptions, Record, Writer, parse_all, write};
use sudokiln::generate::{Generator, Request};
use sudokiln::technique::Technique;
use sudokiln::{Cell, DigitSet, Grid, Limit, Variant, rate};

use crate::support::{Dice, PUZZLE, one, shape, solution};

fn document(writer: &Writer, grids: &[Grid]) -> Result<String, sudokiln::format::WriteError> {
    let item = |grid| {
        let mut bytes = Vec::new();
        writer.write_grid(grid, &mut bytes).map(|()| String::from_utf8(bytes).unwrap())
    };
    let items = grids.iter().map(item).collect::<Result<Vec<_>, _>>()?;
    Ok(writer.header() + &items.join(writer.separator()) + writer.footer())
}

#[track_caller]
fn assert_round_trip(format: Format, grids: &[Grid]) {
    let rules = grids[0].rules();
    let Ok(text) = document(&Writer::new(format), grids) else {
        return assert!(format.check(rules).is_err() || format == Format::Solo);
    };
    let mut options = ReadOptions::default();
    if !format.keeps(rules) {
        (options.box_shape, options.variants) = (rules.box_shape(), rules.variants().to_vec());
    }
    let entries =
        parse_all(&text, &options).unwrap_or_else(|error| panic!("{format}: {error}\n{text}"));
    let found: Vec<Grid> = entries.into_iter().map(|entry| entry.grid).collect();
    assert_eq!(found, grids, "{format}:\n{text}");
}

#[test]
fn classic_grids_of_every_size() {
    let mut dice = Dice(4);
    for name in [
        "2x2", "2x3", "3x2", "2x4", "3x3", "2x5", "3x4", "4x3", "2x7", "3x5", "4x4", "2x8", "4x5",
        "2x11", "4x6", "5x5",
    ] {
        for _ in 0..if shape(name).size() <= 9 { 30 } else { 2 } {
            let grids = [100, 30, 50, 80].map(|percent| dice.grid(shape(name), percent));
            Format::ALL.iter().for_each(|&format| assert_round_trip(format, &grids));
        }
    }
}

#[test]
fn an_empty_grid() {
    for name in ["2x2", "2x3", "2x4", "3x3", "2x5", "3x5", "4x4", "3x7"] {
        Format::ALL
            .iter()
            .for_each(|&format| assert_round_trip(format, &[Dice(0).grid(shape(name), 0)]));
    }
}

#[test]
fn every_mix_of_variants() {
    let mut dice = Dice(5);
    for name in ["2x2", "2x3", "3x2", "3x3", "3x4"] {
        for mix in 1..16 {
            let variants: Vec<Variant> =
                (0..4).filter(|bit| mix >> bit & 1 != 0).map(|bit| Variant::ALL[bit]).collect();
            for is_tidy in [true, false]
                .into_iter()
                .filter(|_| name == "3x3" || !variants.contains(&Variant::Windoku))
            {
                let grids = [(); 2].map(|()| dice.variant(shape(name), &variants, is_tidy));
                Format::ALL.iter().for_each(|&format| assert_round_trip(format, &grids));
                assert!(
                    !is_tidy
                        || document(&Writer::new(Format::Solo), &grids).is_ok()
                            == Format::Solo.check(grids[0].rules()).is_ok()
                );
            }
        }
    }
}

#[test]
fn a_drawing_needs_no_caption() {
    let grid = Dice(6).variant(shape("3x3"), &Variant::ALL[..4], true);
    assert_eq!(one(Drawing::new(&grid).to_string().split_once('\n').unwrap().1).grid, grid);
}

#[test]
fn a_drawing_with_marks_and_candidates_reads_back() {
    for variants in [&[][..], &[Variant::Diagonal], &[Variant::Killer]] {
        let grid = Dice(7).variant(shape("3x3"), variants, true);
        let rules = grid.rules();
        let taken = |cell| rules.peers(cell).iter().filter_map(|&peer| grid.get(peer)).collect();
        let open = |cell| {
            if grid.get(cell).is_some() { DigitSet::EMPTY } else { rules.digits() - taken(cell) }
        };
        let candidates: Vec<DigitSet> = rules.cells().map(open).collect();
        let entry = one(&Drawing::new(&grid)
            .marked(&[Cell::new(0), Cell::new(5)])
            .candidates(&candidates)
            .to_string());
        assert_eq!((entry.marks(), &entry.grid), (Some(&candidates[..]), &grid));
    }
}

#[test]
fn a_killer_is_drawn_with_its_cages() {
    let record = r#"{"puzzle": "1...............", "cages": [{"sum": 6, "cells": [0, 1, 2]}, {"sum": 7, "cells": [3, 7]}]}"#;
    let expected = "\
Variant: killer
┏━━━━━━━━━━━┳━━━━━┯━━━━━┓
┃6          ╏     │7    ┃
┃  1     .  ╏  .  │  .  ┃
┠───────────╂─────┤     ┃
┃           ┃     │     ┃
┃  .     .  ┃  .  │  .  ┃
┣━━━━━━━━━━━╋━━━━━┷━━━━━┫
┃           ┃           ┃
┃  .     .  ┃  .     .  ┃
┃           ┃           ┃
┃           ┃           ┃
┃  .     .  ┃  .     .  ┃
┗━━━━━━━━━━━┻━━━━━━━━━━━┛
";
    assert_eq!(Drawing::new(&one(record).grid).to_string(), expected);
}

#[test]
fn a_format_refuses_by_name_what_it_cannot_hold() {
    let killer = Record::from(&Dice(8).variant(shape("3x3"), &[Variant::Killer], false));
    let message = |format| write(&killer, format).unwrap_err().to_string();
    assert!(message(Format::Line).starts_with("the line format cannot hold a killer puzzle"));
    assert!(message(Format::Solo).contains("cells in no cage"));
    assert!(
        write(&Record::from(&Dice(8).grid(shape("4x4"), 50)), Format::Sdk)
            .unwrap_err()
            .to_string()
            .contains("16x16")
    );
}

#[test]
fn a_record_keeps_every_field() {
    let text = format!(
        r#"{{"format":1,"puzzle":"{PUZZLE}","solution":"{}","size":9,"box":[3,3],"title":"a \"b\"\n😀","clues":23,"difficulty":"easy","rating":1.5,"techniques":{{"hidden-single":58}},"seed":"007","index":18446744073709551615,"generator":1,"request":{{"size":9}},"mine":[1,{{"a":null}}]}}"#,
        solution()
    );
    let record = one(&text).record();
    assert_eq!(write(&record, Format::Jsonl).unwrap().trim(), text);
    assert_eq!(one(&write(&record, Format::Json).unwrap()).record(), record);
    let from_csv = one(&write(&record, Format::Csv).unwrap()).record();
    assert_eq!(
        (from_csv.seed, from_csv.index, from_csv.rating, from_csv.solution),
        (record.seed, record.index, record.rating, record.solution)
    );
}

#[test]
fn whole_numbers_may_have_a_point() {
    let text = r#"{"format":1#,"puzzle":"1..4.4....1.2..3","size":4#,"box":[2#,2#],"index":7#,
        "cages":[{"sum":5#,"cells":[1#,2#]}],"techniques":{"full-house":3#}}"#;
    assert_eq!(one(&text.replace('#', ".0")).record(), one(&text.replace('#', "")).record());
    assert!(parse_all(&text.replace('#', ".5"), &ReadOptions::default()).is_err());
}

#[test]
fn a_records_findings_are_read_back_as_such() {
    let mut request = Request::default();
    request.technique = Some(Technique::XyChain);
    let (generator, limit) = (Generator::new(&request, "fields").unwrap(), Limit::default());
    let puzzle = generator.puzzle(0, limit).unwrap();
    let mut record = Record::generated(&generator, 0, &puzzle, limit);
    record.set_effort(rate::effort(&puzzle));
    record.steps = explain::explain(&puzzle, Language::English, limit).unwrap();
    (record.rating_exact, record.author) = (Some(false), Some("Sudokiln".into()));
    let text = write(&record, Format::Jsonl).unwrap();
    assert_eq!(one(&text).record(), record);
    assert_eq!(serde_json::from_str::<Record>(&text).unwrap(), record);
    assert_eq!(one(&write(&record, Format::Csv).unwrap()).record().rating_exact, Some(false));
}

#[test]
fn a_users_text_stays_text() {
    for title in [
        "=1+1",
        "@SUM(A1)",
        "-2",
        "+x;=y",
        "'quoted",
        "a,\"b\"\nc\n\n#d",
        "<b>&amp;</b>",
        "数独 😀",
        "1e5",
        &"a title like a header,clues,".repeat(9),
        "\t=x",
    ] {
        let mut record = one(PUZZLE).record();
        record.title = Some(title.to_owned());
        for format in [
            Format::Csv,
            Format::Tsv,
            Format::OpenSudoku,
            Format::Ipuz,
            Format::FpuzzlesLink,
            Format::SudokuPad,
        ] {
            assert_eq!(one(&write(&record, format).unwrap()).title(), Some(title), "{format}");
        }
        assert_eq!(one(&write(&record, Format::Sdk).unwrap()).grid.to_string(), PUZZLE);
        assert!(!write(&record, Format::OpenSudoku).unwrap().contains("<b>"));
        let mut field = Vec::new();
        Writer::new(Format::Csv).columns(["title"]).write(&record, &mut field).unwrap();
        assert!(
            !String::from_utf8(field)
                .unwrap()
                .trim_start_matches('"')
                .starts_with(['=', '@', '+', '-', '\t'])
        );
    }
}

#[test]
fn no_line_of_cells_in_csv_is_a_number() {
    for line in [solution(), format!(".{}", &solution()[1..]), PUZZLE.to_owned()] {
        let text =
            document(&Writer::new(Format::Csv).columns(["puzzle"]), &[line.parse().unwrap()])
                .unwrap();
        assert!(text.lines().nth(1).unwrap().parse::<f64>().is_err());
        assert_eq!(one(&text).grid.to_string(), line);
    }
}

#[test]
fn a_game_in_progress_is_kept() {
    let entries = format!("{}{}", &solution()[..1], ".".repeat(80));
    let marks = format!("[[],[2,3,6]{}]", ",[]".repeat(79));
    let entry =
        one(&format!(r#"{{"puzzle": "{PUZZLE}", "entries": "{entries}", "marks": {marks}}}"#));
    assert_eq!(entry.position().clues(), entry.grid.clues() + 1);
    for format in [Format::Jsonl, Format::Sdx, Format::FpuzzlesLink] {
        let back = one(&write(&entry.record(), format).unwrap());
        assert_eq!(
            (back.entries(), back.marks().unwrap()[1], &back.grid),
            (entry.entries(), entry.marks().unwrap()[1], &entry.grid)
        );
    }
}

/// A 4x4 puzzle with extra regions, and with more `fields` of a record.
fn with_regions(regions: &[&[usize]], fields: &str) -> Grid {
    let mark = |cells: &&[usize]| json!({"kind": "extra-region", "cells": cells});
    let marks: Value = regions.iter().map(mark).collect();
    one(&format!(r#"{{"puzzle": "1...............", "constraints": {marks}{fields}}}"#)).grid
}

#[test]
fn extra_regions_survive_fpuzzles() {
    let (falling, rising): (&[usize], &[usize]) = (&[0, 5, 10, 15], &[3, 6, 9, 12]);
    let cage = r#", "cages": [{"sum": 10, "cells": [0, 5, 10, 15]}]"#;
    for (grid, has_diagonal_key) in [
        (with_regions(&[&[0, 1, 2]], ""), false),
        (with_regions(&[falling, rising], ""), false),
        (with_regions(&[falling], cage), false),
        (with_regions(&[falling], r#", "variants": ["diagonal"]"#), true),
        (with_regions(&[falling, &[0, 1, 2]], ""), true),
    ] {
        let record = Record::from(&grid);
        for format in [Format::Fpuzzles, Format::FpuzzlesLink, Format::SudokuPad] {
            let back = one(&write(&record, format).unwrap());
            assert_eq!((&back.grid, back.rules_warning()), (&grid, None), "{format}");
        }
        let text = write(&record, Format::Fpuzzles).unwrap();
        assert_eq!(text.contains("\"diagonal-\""), has_diagonal_key, "{text}");
    }
}

#[test]
fn another_programs_region_within_a_row_is_dropped() {
    let extra = json!({"extraregion": [{"cells": ["R1C1", "R1C2", "R1C9"]}]});
    assert_eq!(one(&crate::support::document(Format::Fpuzzles, extra)).grid, one(PUZZLE).grid);
}

#[test]
fn a_sukaku_with_givens_gains_no_clues() {
    let clue = json!({"kind": "pencilmark", "cells": [40], "digits": [2, 3]});
    let record = json!({"puzzle": format!("1{}", ".".repeat(80)), "constraints": [clue]});
    let entry = one(&record.to_string());
    for format in [Format::Pencilmarks, Format::Sukaku] {
        assert_eq!(one(&write(&entry.record(), format).unwrap()).grid, entry.grid, "{format}");
    }
    assert!(write(&entry.record(), Format::Sukaku).unwrap().starts_with("1........123456789"));
}

#[test]
fn a_character_beyond_ascii_stays_whole() {
    for character in ['é', '数', '😀'] {
        let entry = one(&format!(r#"{{"puzzle": "{PUZZLE}", "title": "a\{character}b"}}"#));
        assert_eq!(entry.title(), Some(format!("a{character}b").as_str()));
        let text = format!(r#"{{"puzzle": "{PUZZLE}", "title": {character}}}"#);
        let error = parse_all(&text, &ReadOptions::default()).unwrap_err();
        assert!(error.message().contains(character), "{error}");
    }
}
