"""The C library's declarations, and the calls and options that it says it has."""

from __future__ import annotations

import ctypes
import json
import re
import sys
from collections.abc import Iterator

from ..shell import ROOT, TARGET

HEADER = ROOT / "bindings" / "c" / "include" / "sudokiln.h"
LIBRARY = TARGET / "debug" / f"libsudokiln_c.{'dylib' if sys.platform == 'darwin' else 'so'}"
UNKNOWN_OPTION = b'{"?": 1}'


def listing() -> Iterator[str]:
    code = re.sub(r"/\*.*?\*/", "", HEADER.read_text("utf-8"), flags=re.DOTALL)
    yield from re.findall(r"SUDOKILN_\w+ = \d+", code)
    for declaration in re.findall(r"^\w[^;{}#]*;", code, re.MULTILINE):
        yield " ".join(declaration.split())
    for function, by_name in calls().items():
        for name, options in by_name.items():
            yield f"\n{function} {name}".rstrip()
            yield from (f"  {option}" for option in sorted(options))


def calls() -> dict[str, dict[str, list[str]]]:
    """For each function that takes options, the names of its calls and the options of each."""
    library, game = ctypes.CDLL(str(LIBRARY)), ctypes.c_void_p()

    def choices(function: str, *arguments: object) -> list[str]:
        """The valid names, as listed by the error for an unknown call or option."""
        reply = ctypes.c_char_p()
        getattr(library, function)(*arguments, ctypes.byref(reply))
        return str(json.loads(reply.value or b"")["message"]).split("choose from ")[1].split(", ")

    def named(function: str, *first: object) -> dict[str, list[str]]:
        def ask(name: str) -> list[str]:
            return choices(function, *first, name.encode(), None, UNKNOWN_OPTION, None)

        return {name: ask(name) for name in ask("?")}

    starts = {
        function: {"": choices(function, None, UNKNOWN_OPTION, None, ctypes.byref(game))}
        for function in ("sudokiln_game_new", "sudokiln_game_load")
    }
    library.sudokiln_game_new(b"1..4.4....1.2..3", None, None, ctypes.byref(game), None)
    on_game = named("sudokiln_game_call", game)
    return {"sudokiln_call": named("sudokiln_call"), **starts, "sudokiln_game_call": on_game}
