"""Checks that the table in docs/calls.md has all the calls of the code, and no others."""

from __future__ import annotations

import re
import sys

from .listings import c, command_line, javascript, python, rust
from .shell import ROOT

PAGE = "docs/calls.md"
HEADINGS = ["Job", "Rust", "Command", "JavaScript", "Python", "C"]
NOT_CALLS = {"Command": {"completions"}, "JavaScript": {"SudokilnError"}}


def table() -> list[dict[str, list[str]]]:
    """Each row, as the names in each column."""
    lines = (ROOT / PAGE).read_text("utf-8").splitlines()
    start = lines.index(f"| {' | '.join(HEADINGS)} |") + 2
    rows = (line.strip("|").split("|") for line in lines[start : lines.index("", start)])
    return [{at: re.findall(r"`([^`]+)`", it) for at, it in zip(HEADINGS, row)} for row in rows]


def rust_names() -> set[str]:
    """Each item by its path in its crate, and each method after its type's name."""
    names = set()
    for package in ("sudokiln", "sudokiln-print"):
        item = ""
        for line in rust.listing(package):
            if path := re.match(r"\n// (?:sudokiln::)?(\S+)", line):
                item = path[1]
                names.add(item)
            elif method := re.match(r"pub (?:const )?fn (\w+)", line):
                names.add(f"{item.split('::')[-1]}::{method[1]}")
    return names


def python_names() -> set[str]:
    names, module = set(), ""
    for line in python.listing():
        if line.startswith("\n# "):
            module = line.removeprefix("\n# sudokiln").lstrip(".")
        elif line.startswith("def ") and module in ("", "batch", "dataset"):
            names.add(f"{module}.{line.split()[1]}".lstrip("."))
    return names


def offered() -> dict[str, set[str]]:
    commands = (re.fullmatch(r"\nsudokiln (\S+)", line) for line in command_line.listing())
    declarations = (javascript.PACKAGE / "dist" / "index.d.ts").read_text("utf-8")
    exported = re.findall(r"export (?:declare function|\{(?: type \w+,)?) (\w+)", declarations)
    in_c = c.calls()
    return {
        "Rust": rust_names(),
        "Command": {match[1] for match in commands if match},
        "JavaScript": set(exported),
        "Python": python_names(),
        "C": {*in_c.pop("sudokiln_call"), *in_c},
    }


def faults() -> list[str]:
    rows, found = table(), []
    for column, names in offered().items():
        listed = {name for row in rows for name in row[column]}
        found += [f"{column} has no `{name}`" for name in sorted(listed - names)]
        # The Rust library is far more than its calls.
        unlisted = set() if column == "Rust" else names - listed - NOT_CALLS.get(column, set())
        found += [f"the table lacks {column}'s `{name}`" for name in sorted(unlisted)]
    for row in rows:
        # A call has the same name in each binding, except for games: C has no classes.
        firsts = (row[it][0] for it in ("JavaScript", "Python", "C") if row[it])
        if (
            len({name.replace("_", "").lower() for name in firsts}) > 1
            and "Game" not in row["JavaScript"]
        ):
            found.append(f"one row has different names: {row}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(f"{PAGE}: {fault}" for fault in faults()) or 0)
