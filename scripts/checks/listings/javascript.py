"""The npm package's entries, and the declarations that they export."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..shell import ROOT

PACKAGE = ROOT / "bindings" / "js"
RE_EXPORT = re.compile(r'^export .* from "(\.[^"]+)\.js";', re.MULTILINE)
DECLARATION = re.compile(r"^(?=export |type )", re.MULTILINE)
# The head of a type alias or of a field, and the type.
TYPED = re.compile(r"((?:export )?type [^=]* =| +(?:readonly )?\w+\??:) (.*)")
NAMES = re.compile(r' ?("[^"]*"(?: \| "[^"]*")+)')
NODES_CONDITIONS = ("import", "module", "module-sync", "default")


def listing() -> Iterator[str]:
    manifest = json.loads((PACKAGE / "package.json").read_text("utf-8"))
    yield f"node {manifest['engines']['node']}"
    entries = []
    for name, entry in manifest["exports"].items():
        if isinstance(entry, dict):
            usual = [condition for condition in entry if condition in NODES_CONDITIONS]
            yield f"entry {name}: {entry['import']} ({', '.join(usual)})"
            yield from (f"entry {name}: also under {each}" for each in entry if each not in usual)
            entries.append((PACKAGE / entry["import"]).with_suffix(".d.ts"))
        elif name != "./package.json":
            yield f"file {name}"
    for file in entries:
        yield f"\n// {file.relative_to(PACKAGE).as_posix()}"
        yield _declarations(file)
    # Sorted, so that moving a declaration to another file does not change the listing.
    yield "\n// exported by the entries"
    others = (_declarations(file) for file in _exported_from(entries))
    found = (each for text in others for each in DECLARATION.split(text))
    yield from sorted(each.rstrip() for each in found if each and not RE_EXPORT.match(each))


def _exported_from(entries: list[Path]) -> list[Path]:
    files = list(entries)
    # The loop also visits the files that it appends, and so follows re-exports to any depth.
    for file in files:
        names = RE_EXPORT.findall(file.read_text("utf-8"))
        more = (Path(file.parent, f"{name}.d.ts").resolve() for name in names)
        files.extend(each for each in dict.fromkeys(more) if each not in files)
    return files[len(entries) :]


def _declarations(file: Path) -> str:
    lines = re.sub(r"/\*.*?\*/", "", file.read_text("utf-8"), flags=re.DOTALL).splitlines()
    is_internal = re.compile(r"import |\s*private |export \{\};|\s*$").match
    return "\n".join(_one_case_to_a_line(line) for line in lines if not is_internal(line))


def _one_case_to_a_line(line: str) -> str:
    """Puts each case of a union on its own line, so that a new case only adds a line."""
    line = NAMES.sub(lambda union: _stacked(union[1].split(" | ")), line)
    typed = TYPED.fullmatch(line)
    if typed is None or " | " not in typed[2]:
        return line
    cases, depth = [""], 0
    for part in re.split(r"( \| )", typed[2].removesuffix(";")):
        if part == " | " and depth == 0:
            cases.append("")
        else:
            cases[-1] += part
            depth += sum(map(part.count, "<([{")) - sum(map(part.count, ">)]}")) + part.count("=>")
    return typed[1] + _stacked(cases) + ";" * typed[2].endswith(";") if cases[1:] else line


def _stacked(cases: list[str]) -> str:
    return "".join(f"\n    | {case}" for case in cases) + "\n"
