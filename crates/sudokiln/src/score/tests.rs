//! Scores of right, wrong and unreadable answers, however they are presented.

use proptest::prelude::*;

use super::*;
use crate::format::{self, Format, Record};
use crate::generate::{Generator, Request};
use crate::{Difficulty, Limit, Variant};

fn small() -> Puzzle {
    Puzzle::new("1..4.4....1.2..3".parse().unwrap(), Limit::default()).unwrap()
}

#[test]
fn the_score_is_the_share_of_blanks_that_are_right() {
    let cases = [
        ("1234342143122143", 1.0),
        ("[[1, 2, 3, 4], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 4, 3]]", 1.0),
        ("The answer:\n1 2 3 4\n3 4 2 1\n4 3 1 2\n2 1 4 3\n", 1.0),
        ("1324342143122143", 0.8),
        ("1234042000102003", 0.3),
        ("1..4.4....1.2..3", 0.0),
        // A given is changed, or erased.
        ("2234342143122143", 0.0),
        (".234342143122143", 0.0),
        // These are no 4x4 grid.
        ("1534342143122143", 0.0),
        ("123434214312214", 0.0),
        ("12343421431221431", 0.0),
        ("", 0.0),
    ];
    for (answer, expected) in cases {
        assert_eq!(score(&small(), answer), expected, "{answer}");
    }
}

/// Ways in which language models present the 4x4 grid `line`.
fn presentations(line: &str) -> Vec<String> {
    let digits: Vec<_> = line.chars().map(String::from).collect();
    let rows = |gap: &str| digits.chunks(4).map(|row| row.join(gap)).collect::<Vec<_>>();
    let (plain, latex) = (rows(" ").join("\n"), rows(" & ").join(" \\\\\n"));
    let nested = format!("[[{}]]", rows(", ").join("], ["));
    let puzzle = "1 . . 4\n. 4 . .\n. . 1 .\n2 . . 3";
    vec![
        format!(r#"{{"solution": "{line}"}}"#),
        format!(r#"{{"solution": "{line}."}}"#),
        format!(r#"{{"reasoning": "Row 1 needs 2 and 3.", "Answer": {nested}}}"#),
        format!("```json\n{{\"answer\": {nested}}}\n```"),
        format!("{line}."),
        format!("{plain}.\n"),
        format!("{line}。"),
        format!("**{line}**"),
        format!("**{}**", rows("").join("**\n**")),
        format!("The answer is **{line}**."),
        format!("`{line}`"),
        format!("<answer>{line}</answer>"),
        format!("1..4.4....1.2..3\n{line}"),
        format!("1004040000102003 {line}."),
        format!("{puzzle}\n\n{plain}"),
        format!("Puzzle:\n{puzzle}\n\nSolution:\n{plain}"),
        format!("{line}\n{line}"),
        format!("$\\boxed{{{line}}}$"),
        format!(
            "\\[\n\\begin{{array}}{{|*{{2}}{{c}}|cc|}}\\hline\n{latex} \\\\[2pt] \\cline{{1-2}}\n\\end{{array}}\n\\]"
        ),
        format!("Solution:\n$$\\begin{{pmatrix}}{latex}\\end{{pmatrix}}$$."),
    ]
}

#[test]
fn the_presentation_of_an_answer_does_not_change_its_score() {
    for (line, expected) in [("1234342143122143", 1.0), ("1324342143122143", 0.8)] {
        let mut missed = presentations(line);
        missed.retain(|text| score(&small(), text) != expected);
        assert_eq!(missed, [""; 0]);
    }
}

#[test]
fn several_guesses_score_0() {
    let (right, wrong) = ("1234342143122143", "1324342143122143");
    for (one, other) in [(right, wrong), (wrong, right)] {
        let texts = [
            format!("{one}\n{other}"),
            format!("{one} or {other}."),
            format!("{one},{other}"),
            format!("**{one}**\n**{other}**."),
            format!("1..4.4....1.2..3\n{one}\n{other}"),
            format!("\\boxed{{{one}}} \\boxed{{{other}}}"),
            format!(r#"{{"answer": "{one}", "solution": "{other}"}}"#),
            format!(r#"{{"answer": ["{one}", "{other}"]}}"#),
        ];
        for text in texts {
            assert_eq!(score(&small(), &text), 0.0, "{text}");
        }
    }
}

#[test]
fn a_full_grid_takes_only_itself() {
    let full = Puzzle::new(small().solution().clone(), Limit::default()).unwrap();
    assert_eq!([score(&full, "1234342143122143"), score(&full, "1324342143122143")], [1.0, 0.0]);
}

#[test]
fn a_solution_scores_1_in_every_format_and_shape() {
    use Variant::{Jigsaw, Killer, Samurai};
    let kinds: [(usize, &[Variant]); 6] =
        [(9, &[]), (16, &[]), (7, &[Jigsaw]), (11, &[Jigsaw]), (6, &[Killer]), (9, &[Samurai])];
    for (size, variants) in kinds {
        let (size, difficulty) = (Some(size), Some(Difficulty::Easy));
        let request =
            Request { size, difficulty, variants: variants.to_vec(), ..Request::default() };
        let puzzle = Generator::new(&request, "").unwrap().puzzle(0, Limit::default()).unwrap();
        let record = Record::from(puzzle.solution());
        let written = Format::ALL.iter().filter_map(|&it| format::write(&record, it).ok());
        let numbers = format!("{:?}", puzzle.solution().values());
        for text in written.chain([record.puzzle.clone(), numbers]) {
            assert_eq!(score(&puzzle, &text), 1.0, "{text}");
        }
    }
}

proptest! {
    #[test]
    fn any_text_gets_a_score(text in "[1-4.0 \n,\\[\\]{}\"a-z-]{0,60}|\\PC{0,40}") {
        prop_assert!((0.0..=1.0).contains(&score(&small(), &text)));
    }
}
