"""A crate's features and public items, from the pages that `cargo doc` has written.

Rustdoc's JSON is unstable, and each reader of it fits one nightly format. The pages come from any
stable toolchain, and show every declaration as Rust.
"""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterator

from ..shell import TARGET, output

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
# A section of the page, or the head of an impl (h3) or of an item in one (h4).
PART = re.compile(r'<h2 id="([\w-]+)"|<(h[34]) class="code-header">(.*?)</h[34]>', re.DOTALL)
PLAIN_TRAIT = re.compile(r"impl(?:<[^>]*>)? (!?\w+) for ")
PROMISED_AUTO_TRAITS = {"Send", "Sync", "!Send", "!Sync"}
COMPILERS_OWN_TRAITS = {"StructuralPartialEq", "TrivialClone"}


def listing(package: str) -> Iterator[str]:
    packages = json.loads(output("cargo metadata --no-deps --format-version 1 --quiet"))["packages"]
    features = next(each["features"] for each in packages if each["name"] == package)
    for name, implied in sorted(features.items()):
        yield f"feature {name} = [{', '.join(each for each in implied if each in features)}]"
    crate = package.replace("-", "_")
    folder = TARGET / "doc" / crate
    index = (folder / "all.html").read_text("utf-8")
    items = re.findall(r'<li><a href="([\w/]+\.\w+\.html)">([\w:]+)</a></li>', index)
    if not items:
        raise SystemExit(f"{folder}/all.html lists no items; has rustdoc changed its layout?")
    for file, path in sorted(items, key=lambda item: ("::" in item[1], item[1])):
        page = (folder / file).read_text("utf-8")
        yield f"\n// {crate}::{path}"
        yield from _declaration(DECLARATION.findall(page)[0])
        yield from _implementations(page)


def _text(markup: str) -> str:
    """Without tags, or the buttons and notes that rustdoc adds."""
    markup = re.sub(r'<summary.*?</summary>|<a href="#".*?</a>', "", markup)
    markup = re.sub(r'<div class="code-attribute">(.*?)</div>', r"\1\n", markup)
    return html.unescape(re.sub(r"<[^>]*>", "", markup.replace('<div class="where">', " ")))


def _one_line(markup: str) -> str:
    words = " ".join(_text(markup).split())
    return words.replace("( ", "(").replace(", )", ")").rstrip(",")


def _declaration(markup: str) -> list[str]:
    text = _text(markup)
    return [_one_line(markup)] if re.match(r"pub (const )?fn ", text) else text.splitlines()


def _implementations(page: str) -> list[str]:
    section, head = "", ""
    methods, plain, others = [], [], []
    for heading, tag, markup in PART.findall(page):
        section, text = heading or section, _one_line(markup)
        head = text if tag == "h3" else head
        trait = match[1] if (match := PLAIN_TRAIT.match(head)) else ""
        if section == "implementations" and tag == "h4":
            methods.append(text)
        elif section == "synthetic-implementations" and trait in PROMISED_AUTO_TRAITS:
            plain.append(trait)
        elif section == "trait-implementations" and trait not in COMPILERS_OWN_TRAITS:
            if tag == "h3" and trait:
                plain.append(trait)
            elif tag == "h3":
                others.append(head)
            elif text.startswith("type "):
                others.append(f"{head} {{ {text} }}")
    traits = [f"impl {', '.join(sorted(set(plain)))}"] if plain else []
    return [*sorted(methods), *traits, *sorted(others)]
