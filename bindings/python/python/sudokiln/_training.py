"""The calls for training models: scoring answers, and transforming puzzles."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._arguments import given_seed, integer
from ._call import call, read_options
from ._input import answer_text, several, text_of
from .options import Language, PuzzleInput, ReadOptions, Seed
from .records import Puzzle, from_record

if TYPE_CHECKING:
    from typing_extensions import Unpack


def score(
    puzzle: PuzzleInput,
    answer: object,
    *,
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> float:
    """The share of the blanks that the answer has right. Only the solution scores 1.

    It is 0 if a given was changed, or if the answer is no grid. Only a bad puzzle raises.
    """
    return float(call("score", puzzle, read_options(options, timeout, answer=answer_text(answer))))


def score_many(
    puzzles: Iterable[PuzzleInput],
    answers: Iterable[object],
    *,
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> list[float]:
    """The `score` of each answer for the puzzle at its place."""
    texts = [text_of(puzzle) for puzzle in several("puzzles", puzzles)]
    attempts = [answer_text(answer) for answer in several("answers", answers)]
    wishes = read_options(options, timeout, puzzles=texts, answers=attempts)
    scores: list[float] = json.loads(call("score_many", "", wishes))
    return scores


def transform(
    puzzle: PuzzleInput,
    seed: Seed,
    *,
    index: int = 0,
    lang: Language = "en",
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> Puzzle:
    """A random equivalent of the puzzle, with its solution, marks and steps carried along.

    `index` chooses among the seed's transforms. Steps are worded anew in `lang`.
    """
    own = {"seed": given_seed(seed), "index": integer("index", index), "lang": lang}
    return from_record(json.loads(call("transform", puzzle, read_options(options, timeout, **own))))


def transform_many(
    puzzles: Iterable[PuzzleInput],
    seed: Seed,
    *,
    start: int = 0,
    lang: Language = "en",
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> list[Puzzle]:
    """The `transform` of each puzzle, with the index `start` for the first and so on."""
    texts = [text_of(puzzle) for puzzle in several("puzzles", puzzles)]
    own = {"puzzles": texts, "seed": given_seed(seed), "start": integer("start", start)}
    wishes = read_options(options, timeout, lang=lang, **own)
    return list(map(from_record, json.loads(call("transform_many", "", wishes))))
