"""The calls on records, against the command line and on bad input."""

import dataclasses
import datetime
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import sudokiln

SMALL = "1..4.4....1.2..3"
SOLUTION = "1234342143122143"
OPEN = "1..4............"
CLASH = "11.............."

REQUESTS = [
    ({}, ""),
    ({"size": 9, "difficulty": "hard"}, "--size 9 --difficulty hard"),
    ({"minimal": True}, "--minimal"),
    ({"clues": (28, 30), "symmetry": "rotational"}, "--clues 28..30 --symmetry rotational"),
    ({"rating": "2.0..3.0"}, "--rating 2.0..3.0"),
    ({"technique": "pointing"}, "--technique pointing"),
    ({"box": (3, 2), "difficulty": "easy"}, "--box 3x2 --difficulty easy"),
    ({"size": 12, "difficulty": "easy"}, "--size 12 --difficulty easy"),
    ({"size": 6, "variants": ["killer"]}, "--size 6 --variant killer"),
    ({"size": 6, "variants": ["jigsaw"]}, "--size 6 --variant jigsaw"),
    ({"full": True}, "--full"),
]


@pytest.mark.parametrize(("options", "flags"), REQUESTS)
def test_a_seed_gives_the_command_lines_records(cli, options, flags):
    expected = cli("generate", "-n", 3, "--seed", "种子", *flags.split())
    puzzles = sudokiln.generate_many(3, seed="种子", **options)
    assert [puzzle.to_dict() for puzzle in puzzles] == expected
    last = puzzles[-1]
    assert last.other == {}, "the record has a field that is not an attribute"
    assert sudokiln.generate(seed=last.seed, index=last.index, **last.request) == last
    assert sudokiln.parse(last) == pickle.loads(pickle.dumps(last)) == last
    assert ElementTree.fromstring(last._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("count", "options", "flags"),
    [
        (400, {}, []),
        (400, {"repeats": True}, ["--repeats"]),
        (9, {"distinct": True}, ["--distinct"]),
    ],
)
def test_repeats_are_skipped_as_on_the_command_line(cli, count, options, flags):
    expected = cli(
        "generate", "-n", count, "--seed=7", "--size=4", "--minimal", "--start=5", *flags
    )
    puzzles = sudokiln.generate_many(count, seed=7, size=4, minimal=True, start=5, **options)
    assert [puzzle.to_dict() for puzzle in puzzles] == expected
    arrays = sudokiln.batch.generate(count, seed=7, size=4, minimal=True, start=5, **options)
    assert arrays.puzzles.tolist() == [sudokiln.to_rows(puzzle) for puzzle in puzzles]


def test_a_failed_batch_hands_over_what_it_finished():
    with pytest.raises(sudokiln.ImpossibleError) as caught:
        sudokiln.generate_many(300, size=4, full=True, seed=1)
    assert caught.value.records == sudokiln.generate_many(288, size=4, full=True, seed=1)
    with pytest.raises(sudokiln.SearchTimeoutError) as caught:
        sudokiln.generate_many(10**5, rating=4.2, seed=1, timeout=0.5, threads=3)
    finished = caught.value.records
    assert finished == sudokiln.generate_many(len(finished), rating=4.2, seed=1)


def test_a_request_that_runs_out_fails():
    assert len(sudokiln.generate_many(288, size=4, full=True, seed=1)) == 288
    with pytest.raises(sudokiln.ImpossibleError, match="made 288 of 289"):
        sudokiln.generate_many(289, size=4, full=True, seed=1)


@pytest.mark.parametrize("options", [{}, {"variants": ["diagonal"]}, {"box": (3, 2)}])
def test_excluded_lines_are_skipped_in_disguise(options):
    first = sudokiln.generate_many(4, seed="x", minimal=True, **options)
    text = f"{first[0].puzzle[::-1]}\n{first[2].puzzle}\n"
    kept = sudokiln.generate_many(2, seed="x", minimal=True, exclude=text, **options)
    assert kept == [first[1], first[3]]


def test_the_other_calls_agree_with_the_command_line(cli):
    line = sudokiln.generate(difficulty="expert", seed="calls").puzzle
    assert {**sudokiln.rate(line).to_dict(), "status": "unique"} == cli("rate", line)[0]
    assert sudokiln.explain(line, lang="zh").steps == cli("explain", "--lang=zh", line)[0]["steps"]
    assert sudokiln.canonical(line).puzzle == cli("canon", line)[0]["puzzle"]
    assert sudokiln.minimize(line).puzzle == cli("minimize", line)[0]["puzzle"]
    assert sudokiln.minimize(line, seed=3).puzzle == cli("minimize", "--seed=3", line)[0]["puzzle"]
    assert (
        sudokiln.daily(datetime.date(2027, 1, 31)).to_dict() == cli("daily", "--date=2027-01-31")[0]
    )
    own = cli("daily", "--date=2027-01-31", "--seed=7")[0]
    assert sudokiln.daily("2027-01-31", seed=7).to_dict() == own
    assert sudokiln.hint(SMALL, marks=[set(), {3}, *[set()] * 14]).kind == "missing-note"


def test_seeds_and_extras():
    assert sudokiln.generate(seed=np.int64(42)) == sudokiln.generate(seed="42")
    drawn = sudokiln.generate()
    assert drawn.seed != sudokiln.generate().seed
    assert sudokiln.generate(seed=drawn.seed) == drawn
    quick = sudokiln.generate(seed=drawn.seed, rate=False, effort=True)
    assert (quick.puzzle, quick.rating, drawn.minutes) == (drawn.puzzle, None, None)
    assert quick.minutes > 0
    assert sudokiln.generate_many(0) == []


def test_every_form_of_input_reads_the_same():
    rows = sudokiln.to_rows(SMALL)
    assert rows[0] == [1, 0, 0, 4]
    flat = [digit or None for row in rows for digit in row]
    texts = [sudokiln.format(SMALL, name) for name in ("grid", "json", "csv", "sudokupad")]
    for form in [rows, flat, np.array(rows), list(np.array(rows)), {"puzzle": SMALL}, *texts]:
        assert sudokiln.parse(form).puzzle == SMALL
    assert [each.puzzle for each in sudokiln.parse_all(f"{SMALL}\n{SMALL[::-1]}")] == [
        SMALL,
        SMALL[::-1],
    ]
    assert sudokiln.parse(SMALL, variants=["diagonal"], from_="line").variants == ["diagonal"]


def test_a_puzzle_is_a_value_that_keeps_unknown_fields():
    puzzle = sudokiln.parse({"puzzle": SMALL, "title": "A & B", "source": "a book"})
    assert puzzle.other == {"source": "a book"} == sudokiln.rate(puzzle).other
    assert len({puzzle, pickle.loads(pickle.dumps(puzzle))}) == 1
    assert repr(puzzle) == f"<Puzzle puzzle={SMALL!r}>"
    assert sudokiln.parse(str(puzzle)).puzzle == SMALL
    drawn = list(ElementTree.fromstring(puzzle._repr_svg_()).itertext())
    assert "A & B" in drawn and drawn.count("3") == 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        puzzle.puzzle = OPEN


def test_solving_reports_what_it_proved():
    unique, several, none = map(
        sudokiln.solve, (SMALL, {"puzzle": OPEN, "solution": SOLUTION}, CLASH)
    )
    assert (unique.status, unique.solution, unique.solutions) == ("unique", SOLUTION, [])
    assert (several.status, several.solution, len(set(several.solutions))) == ("multiple", None, 2)
    assert (none.status, none.solution) == ("none", None)
    assert sudokiln.solve(several) == several
    assert sudokiln.parse(str(several)).puzzle == OPEN
    assert sudokiln.count_solutions([0] * 16) == 288
    assert sudokiln.count_solutions([0] * 81, limit=7) == 7


def test_hints_find_steps_and_mistakes():
    [placed] = sudokiln.hint(SMALL).steps[-1]["placements"]
    assert int(SOLUTION[placed["cell"]]) == placed["digit"]
    wrong = sudokiln.hint(SMALL, entries=[0, 3] + [0] * 14)
    assert (wrong.kind, wrong.mistakes) == ("wrong-entry", [{"cell": 1, "digit": 3}])
    assert sudokiln.hint(SMALL, marks=[[], [3]] + [[]] * 14).kind == "missing-note"
    assert sudokiln.hint(SMALL, entries=SOLUTION).kind == "solved"


def test_disguises_share_a_key():
    rows = np.array(sudokiln.to_rows(sudokiln.generate(seed=1)))
    disguised = np.where(rows > 0, 10 - rows, 0).T[::-1]
    assert sudokiln.canonical(disguised) == sudokiln.canonical(rows)
    assert sudokiln.canonical_key(disguised) == sudokiln.canonical_key(rows)
    assert sudokiln.canonical_key(sudokiln.generate(seed=2)) != sudokiln.canonical_key(rows)


INVALID = sudokiln.InvalidArgumentError
FAULTS = [
    (lambda: sudokiln.generate(dificulty="hard"), TypeError, "dificulty"),
    (lambda: sudokiln.generate(difficulty="tough"), INVALID, 'in "difficulty": .*tough'),
    (lambda: sudokiln.generate(size="9"), INVALID, "size"),
    (lambda: sudokiln.generate(size=7), ValueError, "7"),
    (lambda: sudokiln.generate(rating=float("nan")), INVALID, "float"),
    (lambda: sudokiln.generate(clues=16), sudokiln.ImpossibleError, "17"),
    (lambda: sudokiln.generate(generator=99), INVALID, "generator 99"),
    (lambda: sudokiln.generate(seed=1.5), TypeError, "seed"),
    (lambda: sudokiln.generate(index=-1), INVALID, "index"),
    (lambda: sudokiln.generate(timeout=0), INVALID, "timeout"),
    (lambda: sudokiln.generate_many(2, threads=0), INVALID, "threads"),
    (lambda: sudokiln.generate_many(2**62), MemoryError, "memory"),
    (lambda: sudokiln.generate_many(2, distinct=True, repeats=True), INVALID, "choose one"),
    (lambda: sudokiln.daily("2027-02-30"), INVALID, "2027-02-30"),
    (lambda: sudokiln.dataset.write(__file__, 1), sudokiln.FolderError, "is a file"),
    (lambda: sudokiln.parse(None), TypeError, "NoneType"),
    (lambda: sudokiln.parse(SMALL.encode()), TypeError, "bytes"),
    (lambda: sudokiln.parse([[1, 2], [3]]), INVALID, "row 2"),
    (lambda: sudokiln.parse([-1] * 16), INVALID, "cell 0"),
    (lambda: sudokiln.parse(""), sudokiln.UnreadableError, "puzzle"),
    (lambda: sudokiln.format(SMALL, "docx"), INVALID, "docx"),
    (lambda: sudokiln.format(SMALL, "opensudoku"), sudokiln.UnsupportedError, "opensudoku"),
    (lambda: sudokiln.rate(OPEN), sudokiln.MultipleSolutionsError, "more than one"),
    (lambda: sudokiln.explain(CLASH), sudokiln.NoSolutionError, "no solution"),
    (lambda: sudokiln.hint(SMALL, entries="12"), INVALID, "entries"),
    (lambda: sudokiln.hint(SMALL, lang="fr"), INVALID, "lang"),
    (
        lambda: sudokiln.count_solutions([0] * 81, limit=2**60, timeout=0.05),
        TimeoutError,
        "timeout",
    ),
]


@pytest.mark.parametrize(("call", "kind", "words"), FAULTS)
def test_faults_are_ordinary_exceptions(call, kind, words):
    with pytest.raises(kind, match=words) as caught:
        call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_the_error_codes_are_javascripts():
    source = Path(__file__).parents[2] / "js" / "src" / "error.ts"
    theirs = set(re.findall(r'\| "([a-z-]+)"', source.read_text("utf-8")))
    codes = [error.code for error in sudokiln.SudokilnError.__subclasses__()]
    assert len(set(codes)) == len(codes) and set(codes) - theirs == {"wrong-folder", "lost-workers"}


def test_a_pickle_of_version_1_loads():
    stored = pickle.loads((Path(__file__).parent / "fixtures" / "puzzle-v1.pickle").read_bytes())
    assert (stored.seed, stored.box, stored.variants) == ("kept", (2, 2), ["killer"])
    assert sudokiln.solve(stored).solution == stored.solution


def test_a_reading_error_has_its_place():
    with pytest.raises(sudokiln.UnreadableError) as caught:
        sudokiln.parse_all(f"{SMALL}\n{SMALL}\n{SMALL[:-1]}\n")
    assert pickle.loads(pickle.dumps(caught.value)).line == 3


def test_rules_in_words_are_kept_and_warned_of():
    record = {"puzzle": "1..4.4....1.2..3", "rules_text": "Corners are odd."}
    with pytest.warns(sudokiln.RulesWarning, match="Corners are odd"):
        assert sudokiln.count_solutions(record) == 1
    with pytest.warns(sudokiln.RulesWarning):
        solved = sudokiln.solve(record)
    assert solved.rules_text == "Corners are odd."
    assert "not applied" in solved.rules_warning


def test_a_template_gets_its_sums_and_givens():
    template = {"size": 6, "cages": [{"cells": [0, 1, 6]}]}
    puzzle = sudokiln.generate(template=template, seed="drawn")
    [cage] = puzzle.to_dict()["cages"]
    assert cage["cells"] == [0, 1, 6]
    assert cage["sum"] == sum(int(puzzle.solution[cell]) for cell in cage["cells"])
    assert sudokiln.generate(**puzzle.request, seed="drawn").puzzle == puzzle.puzzle
