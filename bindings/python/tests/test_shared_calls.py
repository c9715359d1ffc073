"""Checking, drawing, scoring, transforming and books give what the command line gives."""

import json
import os
import subprocess
from dataclasses import asdict

import pytest
import sudokiln

SMALL, SOLUTION = "1..4.4....1.2..3", "1234342143122143"
TWO_WAYS, CLASHING = ".2.4.4.221434321", "11.............."
PLAN = 'title = "Spring"\nseed = "s"\nanswers = "separate"\n[[section]]\ncount = 5\nsize = 6\n'


def printed(*words):
    command = [os.environ["SUDOKILN"], *map(str, words), "--lang=en"]
    return subprocess.run(command, capture_output=True).stdout


@pytest.mark.parametrize("puzzle", [SMALL, TWO_WAYS, CLASHING, SOLUTION])
def test_check_and_solve(puzzle):
    assert sudokiln.solve(puzzle).to_dict() == json.loads(printed("solve", puzzle, "-f", "jsonl"))
    expected = json.loads(printed("check", puzzle, "-f", "jsonl"))
    absent = {"clashes": [], "redundant": [], "redundant_marks": [], "solution_right": None}
    findings = asdict(sudokiln.check(puzzle))
    assert findings == {name: {**absent, **expected}[name] for name in findings}


def test_clashes_true_candidates_and_redundant_marks():
    assert [clash["house"]["kind"] for clash in sudokiln.solve(CLASHING).clashes] == ["box", "row"]
    assert sudokiln.solve(TWO_WAYS).differences == [0, 2, 4, 6]
    assert sudokiln.true_candidates(TWO_WAYS)[:2] == [[1, 3], [2]]
    with pytest.raises(sudokiln.NoSolutionError, match="repeats"):
        sudokiln.true_candidates(CLASHING)
    marks = [{"kind": "even", "cells": [1]}]
    findings = sudokiln.check({"puzzle": SMALL, "solution": SOLUTION, "constraints": marks})
    assert (findings.redundant_marks, findings.solution_right) == (marks, True)


def test_render():
    assert sudokiln.render(SMALL, step=2, title="T").encode() == printed(
        "render", SMALL, "--step=2", "--title=T"
    )
    assert sudokiln.render(SMALL, "png", width=99, solution=True) == printed(
        "render", SMALL, "--solution", "--width=99", "-f", "png"
    )
    look = {"ink": "black", "bold_clues": True, "line_weights": (1, 2.5), "no_border": True}
    flags = ["--ink=black", "--bold-clues", "--line-weights=1,2.5", "--no-border", "--width=4cm"]
    assert sudokiln.render(SMALL, width="4cm", **look).encode() == printed("render", SMALL, *flags)
    assert sudokiln.render(SMALL, "png", width="4cm", dpi=100, **look) == printed(
        "render", SMALL, *flags, "--dpi=100", "-f", "png"
    )
    refused = [("gif", {}), ("svg", {"width": 9}), ("png", {"width": 1}), ("png", {"dpi": 99})]
    for format, options in [*refused, ("svg", {"ink": "red"}), ("svg", {"width": "wide"})]:
        with pytest.raises(sudokiln.InvalidArgumentError):
            sudokiln.render(SMALL, format, **options)


def test_what_an_interface_draws_from_has_its_declared_keys():
    killer = sudokiln.generate(size=4, variants=["killer"], seed=1)
    layout, catalogue = sudokiln.layout(killer), sudokiln.catalogue("zh")
    results = {
        "Layout": layout,
        "Catalogue": catalogue,
        "RulesDescription": sudokiln.describe_rules(killer),
        "RuleExample": sudokiln.rule_example("thermo"),
    }
    for name, result in results.items():
        assert list(result) == list(getattr(sudokiln.records, name).__annotations__)
    assert (layout["cages"], len(layout["houses"])) == (killer.cages, 12)
    assert list(catalogue["difficulties"])[:3] == ["beginner", "easy", "medium"]
    assert not catalogue["variants"]["killer"].isascii()


def test_a_bad_answer_scores_0_and_only_a_bad_puzzle_raises():
    circular = []
    circular.append(circular)
    rows = sudokiln.to_rows(SOLUTION)
    good = [
        {"answer": rows},
        SOLUTION,
        SOLUTION.encode(),
        rows,
        [list(map(float, row)) for row in rows],
    ]
    bad = [None, 7, "", "\ud800", b"\xff", [[1], [2]], [99] * 16, circular, object(), {"a": {1}}]
    answers, expected = [*good, "1324342143122143", *bad], [1] * 5 + [0.8] + [0] * len(bad)
    assert [sudokiln.score(SMALL, answer) for answer in answers] == expected
    assert sudokiln.score_many([SMALL] * len(answers), answers) == expected
    with pytest.raises(sudokiln.MultipleSolutionsError, match=r"puzzles\[1\]"):
        sudokiln.score_many([SMALL, TWO_WAYS], ["", ""])
    with pytest.raises(TypeError, match="list"):
        sudokiln.score_many([SMALL], SOLUTION)


def test_transform():
    puzzle = sudokiln.explain(sudokiln.generate(size=6, variants=["arrow"], seed=1))
    moved = sudokiln.transform(puzzle, 7, index=3)
    words = ("transform", json.dumps(puzzle.to_dict()), "--seed=7", "--start=3", "-f", "jsonl")
    assert moved.to_dict() == json.loads(printed(*words))
    assert sudokiln.transform_many([SMALL, puzzle], 7, start=2)[1] == moved
    assert len(sudokiln.transform(moved, 8).steps) == len(puzzle.steps)
    assert sudokiln.check(moved).solution_right and len(moved.steps) == len(puzzle.steps)
    with pytest.raises(TypeError, match="seed"):
        sudokiln.transform(puzzle, None)


def test_rules_in_words_give_a_warning_whatever_the_call_returns():
    worded = {"puzzle": SMALL, "rules_text": "Odd digits never touch."}
    calls = [
        lambda: sudokiln.count_solutions(worded),
        lambda: sudokiln.parse_all(json.dumps(worded)),
        lambda: sudokiln.render(worded, "png"),
    ]
    for call in calls:
        with pytest.warns(sudokiln.RulesWarning, match="Odd digits"):
            call()
    with pytest.warns(sudokiln.RulesWarning), pytest.raises(sudokiln.MultipleSolutionsError):
        sudokiln.rate({**worded, "puzzle": TWO_WAYS})
    for call in (sudokiln.minimize, sudokiln.canonical):
        with pytest.warns(sudokiln.RulesWarning) as caught:
            assert "Odd digits" in call(worded).rules_warning
        assert caught[0].filename == __file__


def test_files_are_excluded_in_any_format_and_encoding(tmp_path):
    first, second, third, fourth = sudokiln.generate_many(4, seed="old")
    (tmp_path / "a.txt").write_text(sudokiln.format(first, "grid"), "utf-16")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "bad.txt").write_text("1..4.4")
    assert sudokiln.generate_many(1, seed="old", exclude=tmp_path / "a.txt") == [second]
    exclude = [tmp_path / "a.txt", tmp_path / "empty.txt", second]
    assert sudokiln.generate_many(2, seed="old", exclude=exclude) == [third, fourth]
    assert len(sudokiln.dataset.write(tmp_path / "set", 4, seed="old", exclude=exclude)) == 2
    with pytest.raises(sudokiln.UnreadableError, match=r"bad\.txt, line 1"):
        sudokiln.batch.generate(1, exclude=tmp_path / "bad.txt")
    with pytest.raises(FileNotFoundError):
        sudokiln.generate_many(1, exclude=tmp_path / "absent.txt")


def puzzles_in(book):
    return [json.loads(line)["puzzle"] for line in book.manifest.splitlines()]


def test_a_book_is_the_command_lines(tmp_path):
    (tmp_path / "plan.toml").write_text(PLAN)
    printed("book", tmp_path / "plan.toml", "-o", tmp_path / "a.pdf", "--manifest", tmp_path / "m")
    book = sudokiln.book(tmp_path / "plan.toml", threads=3)
    assert puzzles_in(book) == [
        it.puzzle for it in sudokiln.parse_all((tmp_path / "m").read_text())
    ]
    assert book.pdf == (tmp_path / "a.pdf").read_bytes()
    assert book.answers == (tmp_path / "a.answers.pdf").read_bytes()
    keys = {"title": "Spring", "answers": "separate", "section": [{"count": 5, "size": 6}]}
    assert sudokiln.book(keys, seed="s") == sudokiln.book(PLAN, threads=1) == book


def test_a_book_takes_own_puzzles_and_keeps_out_earlier_ones(tmp_path):
    first = sudokiln.book(PLAN)
    (tmp_path / "first.jsonl").write_bytes(first.manifest)
    (tmp_path / "plan.toml").write_text(f'exclude = "first.jsonl"\n{PLAN}')
    second = sudokiln.book(PLAN, exclude=tmp_path / "first.jsonl")
    assert second == sudokiln.book(tmp_path / "plan.toml")
    assert len({*puzzles_in(first), *puzzles_in(second)}) == 10
    assert puzzles_in(sudokiln.book({"per_page": 2}, puzzles=[SMALL])) == [SMALL]


@pytest.mark.parametrize(
    ("plan", "options", "kind", "words"),
    [
        ({"paper": "a9"}, {}, sudokiln.InvalidArgumentError, "paper: "),
        ("titel = 1", {}, sudokiln.InvalidArgumentError, "titel"),
        ({}, {}, sudokiln.InvalidArgumentError, "section|no puzzles"),
        ({}, {"puzzles": [TWO_WAYS]}, sudokiln.UnreadableError, "more than one"),
        ({"section": [{"count": 9, "clues": 18}]}, {"timeout": 0.1}, TimeoutError, "timeout"),
    ],
)
def test_a_book_that_cannot_be_made_says_why(plan, options, kind, words):
    with pytest.raises(kind, match=words):
        sudokiln.book(plan, **options)
