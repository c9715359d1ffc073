use crate::generate::judge::is_unique_without;
use crate::generate::{Generator, Request};
use crate::model::Meter;
use crate::solve::oracle::sat_count;
use crate::technique::teaching::{Fit, practice};
use crate::{Limit, Puzzle, rate};

fn request(wishes: &str) -> Request {
    serde_json::from_str(&format!("{{{wishes}}}")).unwrap()
}

fn make(request: &Request, version: u32, index: u64) -> Puzzle {
    let generator = Generator::with_version(request, "second", version).unwrap();
    generator.puzzle(index, Limit::default()).unwrap_or_else(|why| panic!("{request:?}: {why}"))
}

fn meter() -> Meter<'static> {
    Meter::new(Limit::unlimited(), 0)
}

#[test]
fn the_new_recipes_meet_their_requests() {
    let all = [
        r#""difficulty": "medium", "clues": 55"#,
        r#""difficulty": "hard", "clues": 50"#,
        r#""difficulty": "expert", "clues": [48, 52], "symmetry": "rotational""#,
        r#""difficulty": "extreme", "clues": 50"#,
        r#""difficulty": "hard", "clues": 39, "variants": ["thermo"]"#,
        r#""technique": "x-wing", "clues": 45"#,
        r#""technique": "xy-wing", "variants": ["killer"]"#,
        r#""rating": [9.3, 12]"#,
    ];
    for request in all.map(request) {
        assert_eq!(Generator::best_version(&request), 2, "{request:?}");
        let puzzle = make(&request, 2, 0);
        let report = rate::rate(&puzzle, Limit::default());
        assert_eq!(sat_count(puzzle.givens(), 2), 1);
        assert!(request.clues.is_none_or(|it| it.contains(puzzle.givens().clues())));
        assert!(request.rating.is_none_or(|it| it.contains(report.rating)));
        assert!(request.difficulty.is_none_or(|it| report.difficulty == Some(it)));
        assert!(request.symmetry.is_none_or(|it| puzzle.givens().has_symmetry(it)));
        let is_needed = |it| matches!(practice(&puzzle, it, &mut meter()), Ok(Fit::Needed { .. }));
        assert!(request.technique.is_none_or(is_needed));
    }
}

#[test]
fn the_rule_is_always_needed() {
    for (rule, level) in [
        ("diagonal", "beginner"),
        ("windoku", "beginner"),
        ("diagonal", "easy"),
        ("killer", "beginner"),
    ] {
        let request = request(&format!(r#""variants": ["{rule}"], "difficulty": "{level}""#));
        assert_eq!(Generator::best_version(&request), 2);
        let hollow = |version| {
            let puzzles = (0..40).map(|index| make(&request, version, index));
            puzzles
                .filter(|it| is_unique_without(it, &request.variants, &mut meter()).unwrap())
                .count()
        };
        assert!(hollow(1) > 0 && hollow(2) == 0, "{request:?}");
    }
}

#[test]
fn other_requests_keep_their_puzzles_and_their_version() {
    for request in [
        "",
        r#""minimal": true"#,
        r#""variants": ["arrow"], "size": 6"#,
        r#""variants": ["twodoku"]"#,
        r#""variants": ["diagonal"], "technique": "full-house""#,
        r#""variants": ["windoku"], "rating": 1.0"#,
    ]
    .map(request)
    {
        assert_eq!(Generator::best_version(&request), 1);
        assert_eq!(make(&request, 1, 3), make(&request, 2, 3));
    }
}

#[test]
fn small_killers_and_easy_techniques_get_no_givens() {
    for wishes in [r#""size": 6, "technique": "x-wing""#, r#""technique": "naked-pair""#] {
        let request = request(&format!(r#""variants": ["killer"], {wishes}"#));
        assert_eq!(make(&request, 2, 0).givens().clues(), 0, "{wishes}");
    }
}

/// Each case is a request, words from the advice that it gets, and the request that follows that.
#[test]
fn following_the_advice_of_a_refusal_leads_to_a_puzzle() {
    let cases = [
        (
            r#""variants": ["diagonal"], "difficulty": "beginner", "technique": "xy-wing""#,
            "leave out the difficulty",
            r#""variants": ["diagonal"], "technique": "xy-wing""#,
        ),
        (
            r#""difficulty": "hard", "technique": "unique-rectangle""#,
            "leave out the difficulty",
            r#""technique": "unique-rectangle""#,
        ),
        (
            r#""size": 6, "technique": "naked-quad""#,
            "ask for size 9",
            r#""technique": "naked-quad""#,
        ),
        (r#""size": 6, "technique": "jellyfish""#, "leave out the technique", r#""size": 6"#),
        (
            r#""size": 4, "variants": ["killer"], "technique": "x-wing", "difficulty": "medium""#,
            "ask for size 9 without a level",
            r#""variants": ["killer"], "technique": "x-wing""#,
        ),
        (
            r#""size": 4, "variants": ["diagonal"], "rating": 3.0"#,
            "leave out the rating and ask for easy",
            r#""size": 4, "variants": ["diagonal"], "difficulty": "easy""#,
        ),
        (r#""clues": 78, "minimal": true"#, "or the number of clues", r#""minimal": true"#),
        (r#""clues": 40, "minimal": true"#, r#"leave out "minimal""#, r#""clues": 40"#),
        (
            r#""clues": 79, "difficulty": "hard""#,
            "ask for 40 or fewer",
            r#""clues": 40, "difficulty": "hard""#,
        ),
        (
            r#""size": 5, "variants": ["jigsaw"], "technique": "unique-loop""#,
            "a classic 9x9",
            r#""technique": "unique-loop""#,
        ),
        (
            r#""variants": ["samurai"], "clues": 30"#,
            "ask for 110 or more",
            r#""variants": ["samurai"], "clues": 110"#,
        ),
        (r#""size": 6, "rating": 4.0"#, "ask for 3.8..4.2", r#""size": 6, "rating": [3.8, 4.2]"#),
        (r#""size": 4, "technique": "x-wing""#, "ask for size 9", r#""technique": "x-wing""#),
        (
            r#""size": 6, "clues": 34, "difficulty": "hard", "symmetry": "rotational""#,
            "ask for 18 or fewer",
            r#""size": 6, "clues": 18, "difficulty": "hard", "symmetry": "rotational""#,
        ),
        (
            r#""clues": 79, "difficulty": "medium", "symmetry": "quarter", "size": 9"#,
            "ask for 40 or fewer",
            r#""clues": 40, "difficulty": "medium", "symmetry": "quarter""#,
        ),
        (
            r#""variants": ["samurai"], "clues": 30, "minimal": true"#,
            "leave out the number of clues",
            r#""variants": ["samurai"], "minimal": true"#,
        ),
        (
            r#""variants": ["samurai"], "clues": 30, "difficulty": "beginner""#,
            "leave out the number of clues",
            r#""variants": ["samurai"], "difficulty": "beginner""#,
        ),
    ];
    for (refused, advice, followed) in cases {
        let error = Generator::new(&request(refused), "").unwrap_err().to_string();
        assert!(error.contains(advice), "{refused}: {error}");
        make(&request(followed), 2, 0);
    }
}

#[test]
fn rare_requests_say_so_and_ordinary_ones_do_not() {
    let rarity = |wishes| Generator::new(&request(wishes), "").unwrap().rarity();
    for wishes in [
        r#""clues": 17"#,
        r#""rating": [9.5, 12]"#,
        r#""size": 6, "difficulty": "expert", "symmetry": "full""#,
    ] {
        assert!(rarity(wishes).is_some(), "{wishes}");
    }
    for wishes in [
        "",
        r#""difficulty": "extreme""#,
        r#""technique": "x-wing""#,
        r#""variants": ["killer"], "difficulty": "expert""#,
    ] {
        assert_eq!(rarity(wishes), None, "{wishes}");
    }
}
