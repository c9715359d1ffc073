//! Pictures for newspapers: ink, size, outlines, and a range of dates.

use std::fs;

use super::draw_pictures;
use super::reader::Pdf;
use crate::support::*;

#[test]
fn a_solution_can_be_black_only_and_sized_in_millimetres() {
    let options = "--solution --ink black --width 80mm --no-border --line-weights 0.5,2";
    let svg = out(&format!("render {MEDIUM} {options}"));
    assert!(svg.contains(r#"width="80mm" height="80mm""#), "{svg}");
    assert_eq!(svg.matches("#000000").count() + 1, svg.matches('#').count());
    assert!(svg.contains(r#"stroke-width="0.5""#) && svg.contains(r#"stroke-width="2""#));

    let folder = Folder::with(&[]);
    folder.run(&format!("render {MEDIUM} {options} -o p.pdf")).ends(0);
    let pdf = Pdf::open(&folder, "p.pdf");
    assert!(pdf.inches().iter().all(|side| (side * 25.4 - 80.0).abs() < 0.01));
    assert!(pdf.image(1).margins().iter().all(|&margin| margin < 0.01));
    folder.run(&format!("render {MEDIUM} {options} --dpi 254 -o p.png")).ends(0);
    assert_eq!(
        fs::read(folder.path().join("p.png")).unwrap()[16..24],
        [800_u32.to_be_bytes(); 2].concat()
    );
}

#[test]
fn any_picture_is_as_wide_as_asked() {
    let tall = out("generate --grids 0,0,6,3 -d easy --seed 1 --format jsonl");
    for (options, input) in [("--step 1", MEDIUM), ("--title Tall", &tall)] {
        feed(&format!("render --width 5in {options}"), input).ends(0).prints(r#"width="127mm""#);
    }
}

#[test]
fn outlined_text_needs_no_font() {
    let [plain, outlined] = ["", "--outline-text"]
        .map(|it| out(&format!("render {SMALL} --title A&B --bold-clues {it}")));
    assert_eq!(plain.matches("font-weight").count(), 7);
    assert!(!outlined.contains("<text") && outlined.contains("<title>A&amp;B</title>"));
    assert_eq!(outlined.matches("<path").count(), plain.matches("<path").count() + 7);
}

#[test]
fn pictures_are_drawn_in_svg_and_png() {
    let folder = Folder::with(&[]);
    draw_pictures(&folder, 4, 100);
    let order =
        format!("render {SMALL} --picture 1.png --picture 2.png --picture 3.png --picture 4.png");
    let svg = folder.run(&order).ends(0).out;
    assert_eq!([svg.matches("data:image/png").count(), svg.matches("<use").count()], [4, 6]);
    folder.run(&format!("{order} -o a.png")).ends(0);
    folder
        .run(&format!("{} -o b.png", order.replace("1.png --picture 2", "2.png --picture 1")))
        .ends(0);
    assert!(
        fs::read(folder.path().join("a.png")).unwrap()
            != fs::read(folder.path().join("b.png")).unwrap()
    );
    folder.run(&format!("{order} -o 1.png")).ends(2).complains("is an input");
}

#[test]
fn each_day_of_a_range_has_its_own_puzzle_and_the_previous_solution() {
    let (folder, dates) =
        (Folder::with(&[]), ["2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"]);
    let puzzles =
        dates.map(|date| out(&format!("daily --date {date} --seed post")).trim().to_owned());
    let range = "daily --date 2028-02-28..2028-03-01 --seed post";
    folder.run(&format!("{range} --previous-solution --title {{date}} -o {{date}}.pdf")).ends(0);
    assert_eq!(folder.names(), dates[1..].iter().map(|it| format!("{it}.pdf")).collect::<Vec<_>>());
    for at in 1..4 {
        let text = Pdf::open(&folder, &format!("{}.pdf", dates[at])).pages()[0].replace(' ', "");
        let (givens, earlier) = (puzzles[at].replace('.', ""), solution(&puzzles[at - 1]));
        assert_eq!(text, format!("{}{givens}Solutionfor{}{earlier}", dates[at], dates[at - 1]));
    }

    assert_eq!(run(range).ends(0).lines(), puzzles[1..]);
    let records = run(&format!("{range} --format jsonl")).ends(0).records();
    assert_eq!(
        (&records[1]["date"], &records[1]["puzzle"]),
        (&dates[2].into(), &puzzles[2].as_str().into())
    );
    folder.run(&format!("{range} -o {{date}}.txt")).ends(0);
    assert_eq!(folder.read("2028-03-01.txt").trim(), puzzles[3]);
}

#[test]
fn a_series_with_a_missing_folder_replaces_no_file() {
    for kind in ["svg", "txt"] {
        let (folder, name) = (Folder::with(&[]), format!("01/30.{kind}"));
        std::fs::create_dir(folder.path().join("01")).unwrap();
        std::fs::write(folder.path().join(&name), "old").unwrap();
        let order = format!("daily --date 2030-01-30..2030-02-01 -o {{date:%m/%d}}.{kind}");
        assert!(folder.run(&order).ends(2).errors.contains("cannot write 02/01"));
        assert_eq!(folder.read(&name), "old");
        assert_eq!(std::fs::read_dir(folder.path().join("01")).unwrap().count(), 1);
    }
}

#[test]
fn a_date_can_be_given_a_format() {
    let folder = Folder::with(&[]);
    let options = "--title {date:%A,%-d/%B}:{date} --previous-solution {date:%-m月%-d日}";
    folder.run(&format!("daily --date 2030-03-01 {options} -o {{date:%y%m%d}}.svg")).ends(0);
    let svg = folder.read("300301.svg");
    assert!(svg.contains(">Friday,1/March:2030-03-01<") && svg.contains(">2月28日<"), "{svg}");
}

#[test]
fn type_that_is_too_small_for_its_width_is_warned_of_once() {
    for order in [format!("render {MEDIUM} {EASY}"), "daily --date 2030-01-01..2030-01-02".into()] {
        let warnings = |width| {
            let ran = Folder::with(&[]).run(&format!("{order} --width {width} -o p.pdf")).ends(0);
            ran.errors.matches("warning: the picture has type of").count()
        };
        assert_eq!([warnings("20mm"), warnings("60mm")], [1, 0]);
    }
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    let (folder, render) = (Folder::with(&[]), format!("render {SMALL}"));
    let cases = [
        ("daily --date 2030-01-02..2030-01-01", "write the earlier date first"),
        ("daily --date 2030-01-01..2030-02-30", "2030-02-30"),
        ("daily --date 2000-01-01..2030-01-01", "at most 3660 days"),
        ("daily --date 2030-01-01..2030-01-02 -o p.svg", "{date}"),
        ("daily --date 2030-01-01..2030-01-02 -n 2", "leave out -n"),
        ("daily --title {date:%Q} -o p.svg", "no usable format for a date"),
        ("daily --title {date:long} -o p.svg", "no usable format for a date"),
        ("daily --date 2030-01-01..2030-01-02 -o {date:%Y}.svg", "two days the same name"),
        ("daily --ink black", "need svg, png or pdf"),
        (&format!("{render} --width 80"), "only for png"),
        (&format!("{render} --width 1mm"), "from 20mm"),
        (&format!("{render} --dpi 300 -o p.png"), "--dpi is only"),
        (&format!("{render} --outline-text -o p.pdf"), "only for svg"),
        (&format!("{render} --line-weights 3,1"), "a thin and a thicker"),
        (&format!("{render} --word planet"), "needs 4 letters"),
        (&format!("{render} --step 1 --print-symbols shapes"), "explained in digits"),
    ];
    for (arguments, complaint) in cases {
        folder.run(arguments).ends(2).complains(complaint);
        assert!(folder.names().is_empty(), "{arguments}");
    }
}
