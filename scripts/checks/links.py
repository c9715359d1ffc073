"""Finds the links in a Markdown file that lead to no file or heading of the project."""

from __future__ import annotations

import re
from pathlib import Path

from .shell import ROOT


def broken_links(page: str) -> list[str]:
    path = ROOT / page
    faults = []
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", _prose(path)):
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in _anchors(target)):
            faults.append(f"{page}: the link to {file}#{anchor} leads nowhere")
    return faults


def _prose(path: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", path.read_text("utf-8"))


def _anchors(path: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", _prose(path))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
