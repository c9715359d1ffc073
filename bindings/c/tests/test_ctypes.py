"""The shared library through Python's own foreign-function interface, against the command line."""

import ctypes
import json
import os
import re
import subprocess
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
PREFIX = Path(os.environ["SUDOKILN_C"])
SMALL = "1..4.4....1.2..3"
MANUAL = (ROOT / "docs/c.md").read_text("utf-8")
HEADER = (PREFIX / "include/sudokiln.h").read_text("utf-8")
CODES = {int(number): name for name, number in re.findall(r"SUDOKILN_(\w+) = (\d+)", HEADER)}

[path] = (it for it in (PREFIX / "lib").iterdir() if it.suffix in (".so", ".dylib"))
library = ctypes.CDLL(str(path))
library.sudokiln_rules_warning.restype = ctypes.c_char_p


class Failure(Exception):
    def __init__(self, code, fields):
        assert CODES[code] == fields["code"].upper().replace("-", "_")
        super().__init__(f"{fields['code']}: {fields['message']}")
        self.fields = fields


def finish(function, *arguments):
    reply = ctypes.c_char_p()
    code = function(*arguments, ctypes.byref(reply))
    text = reply.value.decode()
    if warning := library.sudokiln_rules_warning(reply):
        warnings.warn(warning.decode(), stacklevel=2)
    library.sudokiln_free(reply)
    if code:
        raise Failure(code, json.loads(text))
    return text


def text(name, puzzle="", /, **options):
    words = (name, puzzle, json.dumps(options))
    return finish(library.sudokiln_call, *(word.encode() for word in words), None)


def call(name, puzzle="", /, **options):
    return json.loads(text(name, puzzle, **options))


def printed(command, text=""):
    words = [os.environ["SUDOKILN"], *command.split(), "--lang=en"]
    return subprocess.run(words, input=text, capture_output=True, encoding="utf-8").stdout


def records(command, text=""):
    return [json.loads(line) for line in printed(f"{command} -f jsonl", text).splitlines()]


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("-d hard --effort", {"difficulty": "hard", "effort": True}),
        ("--minimal --generator 2", {"minimal": True, "generator": 2}),
        ("--size 6 --variant killer,thermo", {"size": 6, "variants": ["killer", "thermo"]}),
        ("--size 4 --minimal --distinct", {"size": 4, "minimal": True, "distinct": True}),
        ("--clues 30..32 --start 9", {"clues": "30..32", "start": 9}),
    ],
)
def test_a_seed_gives_the_command_lines_puzzles(flags, options, threads):
    made = call("generate_many", count=7, seed="数独", threads=threads, **options)
    assert len(made) == 7 and made == records(f"generate -n 7 --seed 数独 {flags}")


def test_so_do_single_puzzles_days_and_lines():
    assert [call("generate", seed=42, index=3)] == records("generate --seed 42 --start 3")
    assert [call("daily", date="2028-02-29")] == records("daily --date 2028-02-29")
    lines = text("generate_many", count=1100, seed=1, attempts=1, lines=True, threads=2)
    assert lines == printed("generate -n 1100 --seed 1 --attempts 1")
    assert call("generate_many", count=0) == []
    drawn = call("generate", size=4)
    assert drawn["seed"] != call("generate", size=4)["seed"]
    assert call("generate", size=4, seed=drawn["seed"], generator=drawn["generator"]) == drawn


def test_the_calls_on_a_puzzle_give_the_command_lines_results():
    for puzzle in (SMALL, ".2.4.4.221434321", "11.............."):
        for name, command in (("solve", "solve"), ("check", "check"), ("canonical", "canon")):
            assert [call(name, puzzle)] == records(command, puzzle)
    for name in ("rate", "explain"):
        assert [{**call(name, SMALL), "status": "unique"}] == records(name, SMALL)
    assert [call("minimize", SMALL, seed=3)] == records("minimize --seed 3", SMALL)
    moved = call("transform_many", puzzles=[SMALL, {"puzzle": SMALL}], seed=1)
    assert moved == records("transform --seed 1", f"{SMALL}\n{SMALL}")
    assert call("transform", SMALL, seed=1, index=1) == moved[1]
    assert text("render", SMALL, solution=True) == printed("render --solution", SMALL)
    assert text("format", SMALL, format="solo") == "2x2:1b4a4d1a2b3"
    rows = call("to_rows", "1234342143122143")
    assert call("score_many", puzzles=[SMALL] * 3, answers=[rows, None, 7]) == [1, 0, 0]


def test_a_zero_in_a_title_does_not_cut_the_text_short():
    record = json.dumps({"puzzle": SMALL, "title": "a\0b"})
    assert text("format", record, format="csv").endswith("b")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("generate", {"dificulty": "hard"}, 'unknown option "dificulty"; choose from .*difficulty'),
        ("generate", {"size": "nine"}, 'in "size": expected a whole number'),
        ("generate", {"timeout": 0}, "above 0"),
        ("generate", {"index": 2**64 - 1}, "indices end"),
        ("generate", {"seed": 1.5}, "as text"),
        ("generate", {"seed": 2**64}, "as text"),
        ("generate", {"attempts": 0}, "at least 1"),
        ("minimize", {"attempts": 0}, "at least 1"),
        ("render", {"width": "wide"}, 'in "width"'),
        ("daily", {}, '"date" is missing'),
        ("generate_many", {}, '"count" is missing'),
        ("generate_many", {"count": 10**6 + 1}, "at most 1000000"),
        ("generate_many", {"count": 1, "threads": 0}, "threads"),
        ("generate_many", {"count": 1, "lines": True, "effort": True}, "lines"),
        ("generate_many", {"count": 1, "lines": True, "variants": ["killer"]}, "unsupported"),
    ],
)
def test_bad_options_are_named(name, options, words):
    with pytest.raises(Failure, match=words):
        call(name, **options)


def test_a_batch_that_fails_keeps_what_it_finished():
    with pytest.raises(Failure, match="impossible") as failure:
        call("generate_many", count=300, size=4, full=True)
    assert len({record["puzzle"] for record in failure.value.fields["records"]}) == 288


@pytest.mark.parametrize(("seed", "same"), [(42.0, "42"), (-7, "-7"), (2**64 - 1, str(2**64 - 1))])
def test_a_whole_number_is_the_seed_that_it_spells(seed, same):
    assert call("generate", size=4, seed=seed) == call("generate", size=4, seed=same)


def test_an_answer_that_is_not_unicode_scores_0():
    assert call("score", SMALL, answer="\ud800") == 0
    assert call("score_many", puzzles=[SMALL] * 2, answers=["\udfff", "1234342143122143"]) == [0, 1]
    raw = b'{"answer": "\xed\xa0\x80"}'
    assert finish(library.sudokiln_call, b"score", SMALL.encode(), raw, None) == "0.0"


@contextmanager
def playing(function, source, **options):
    """Starts or loads a game, and gives the way to make calls on it."""
    game = ctypes.c_void_p()
    finish(function, source.encode(), json.dumps(options).encode(), None, ctypes.byref(game))

    def ask(name, save="", **options):
        words = (word.encode() for word in (name, save, json.dumps(options)))
        return finish(library.sudokiln_game_call, game, *words, None)

    yield ask
    library.sudokiln_game_free(game)


def test_a_game_follows_the_callers_clock():
    with playing(library.sudokiln_game_new, SMALL, now=100) as ask:
        early = ask("save", now=200)
        assert ask("play", action="enter", cells=[1], digit=3, now=300) == "true"
        state = json.loads(ask("state"))
        assert (state["mistakes"], state["can_undo"], ask("elapsed", now=900)) == ([1], True, "800")
        assert (ask("compare", early), ask("merge_totals", early, now=900)) == ('"ahead"', "null")
    with playing(library.sudokiln_game_load, early, now=5000) as ask:
        ask("resume", now=5000)
        assert ask("elapsed", now=5050) == "150"
        with pytest.raises(Failure, match='"now" is needed'):
            ask("pause")
    with playing(library.sudokiln_game_load, early) as ask:
        assert ask("elapsed") == "100"
        with pytest.raises(Failure, match="follows the system's clock"):
            ask("resume", now=5000)


def test_an_action_takes_only_its_own_options():
    with playing(library.sudokiln_game_new, SMALL) as ask:
        with pytest.raises(Failure, match='"action" is missing'):
            ask("play")
        for options in ({"action": "undo"}, {"action": "erase", "cells": [1]}):
            with pytest.raises(Failure, match='takes no "digit"'):
                ask("play", digit=3, **options)


def test_rules_in_words_give_a_warning_beside_any_reply():
    worded = json.dumps({"puzzle": SMALL, "rules_text": "Odd digits never touch."})
    for name in ("count_solutions", "render", "parse_all", "minimize"):
        with pytest.warns(UserWarning, match="Odd digits"):
            text(name, worded)
    with pytest.warns(UserWarning, match="Odd digits"), pytest.raises(Failure, match="multiple"):
        text("rate", worded.replace(SMALL, "." * 16))
    with pytest.warns(UserWarning), playing(library.sudokiln_game_new, worded) as ask:
        save = ask("save")
    with pytest.warns(UserWarning, match="Odd"), playing(library.sudokiln_game_load, save) as ask:
        assert "Odd digits" in json.loads(ask("record"))["rules_warning"]


@pytest.mark.parametrize("code", re.findall(r"```c\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_programs_run(code, tmp_path):
    (tmp_path / "main.c").write_text(code, "utf-8")
    link = [f"-I{PREFIX}/include", f"-L{PREFIX}/lib", f"-Wl,-rpath,{PREFIX}/lib", "-lsudokiln"]
    subprocess.run(["cc", "-Wall", "-Werror", "main.c", *link], cwd=tmp_path, check=True)
    assert subprocess.run(["./a.out"], cwd=tmp_path, check=True, capture_output=True).stdout
