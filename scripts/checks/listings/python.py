"""The Python package's public names and signatures, read from its source."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from ..shell import ROOT

SOURCE = ROOT / "bindings" / "python" / "python"
LITERAL = re.compile(r"Literal\[(.*?)\]")


def listing() -> Iterator[str]:
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    yield from re.findall(r"^requires-python.*", project, re.MULTILINE)
    extras = project.split("[project.optional-dependencies]")[1].split("\n[")[0]
    yield f"extras: {', '.join(re.findall(r'(?m)^([a-z-]+) =', extras))}"
    for file in sorted(SOURCE.rglob("*.py"), key=_module):
        if "._" not in _module(file):
            yield f"\n# {_module(file)}"
            for name in sorted(_exports(file)):
                yield from _describe(file, name, _module(file))


def _module(file: Path) -> str:
    return ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def _body(file: Path) -> list[ast.stmt]:
    return ast.parse(file.read_text("utf-8")).body


def _name(node: ast.stmt) -> str:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return node.name
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else ""


def _exports(file: Path) -> list[str]:
    for node in _body(file):
        if _name(node) == "__all__" and isinstance(node, ast.Assign):
            return list(ast.literal_eval(node.value))
    raise SystemExit(f"{file} is public, so it must name what it exports in __all__")


def _describe(file: Path, name: str, home: str) -> list[str]:
    """The definition of `name` as `file` knows it, or the other public module that has it."""
    overloads = [it for it in _body(file) if _name(it) == name and "@overload" in _outline(it)]
    if overloads:
        return [line for overload in overloads for line in _outline(overload)]
    for node in _body(file):
        if _name(node) == name:
            if _module(file) != home and "._" not in _module(file):
                return [f"from {_module(file)} import {name}"]
            # The members of a private base are public through the class.
            bases = map(ast.unparse, node.bases if isinstance(node, ast.ClassDef) else [])
            private = [base for base in bases if base.startswith("_")]
            return [*_outline(node), *(it for b in private for it in _describe(file, b, home))]
        if isinstance(node, ast.ImportFrom) and any(each.name == name for each in node.names):
            origin = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            return _describe(origin.with_suffix(".py"), name, home)
    raise SystemExit(f"{file} exports {name}, but neither defines nor imports it")


def _outline(node: ast.stmt) -> list[str]:
    if not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        if isinstance(node, ast.AnnAssign) and isinstance(node.annotation, ast.BinOp):
            default = f" = {ast.unparse(node.value)}" if node.value else ""
            return _typed(f"{_name(node)}{default}:", node.annotation)
        return LITERAL.sub(_one_name_to_a_line, ast.unparse(node)).splitlines()
    lines = [f"@{ast.unparse(decorator)}" for decorator in node.decorator_list]
    if isinstance(node, ast.FunctionDef):
        inner = [*_parameters(node.args), *_typed("->", node.returns or ast.Constant(None))]
        return [*lines, f"def {node.name}", *(f"    {line}" for line in inner)]
    bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
    # Names such as `__str__` and `_repr_svg_` are protocols, and public.
    members = (each for each in node.body if re.fullmatch(r"[^_].*|_.*_", _name(each)))
    inner = [f"    {line}" for member in members for line in _outline(member)]
    return [*lines, f"class {node.name}({bases})".removesuffix("()"), *inner]


def _parameters(all_of: ast.arguments) -> Iterator[str]:
    """One to a line, so that a new option adds lines and alters none."""
    positional = [*all_of.posonlyargs, *all_of.args]
    defaults = [None] * (len(positional) - len(all_of.defaults)) + list(all_of.defaults)
    groups = [
        ("", zip(positional, defaults)),
        ("*", [(all_of.vararg, None)]),
        ("keyword ", zip(all_of.kwonlyargs, all_of.kw_defaults)),
        ("**", [(all_of.kwarg, None)]),
    ]
    for prefix, pairs in groups:
        for parameter, default in pairs:
            if parameter is not None:
                head = prefix + parameter.arg + (f" = {ast.unparse(default)}" if default else "")
                yield from (
                    _typed(f"{head}:", parameter.annotation) if parameter.annotation else [head]
                )


def _typed(head: str, annotation: ast.expr) -> list[str]:
    """A line for each case of a union, each with the `head`, so that a new case adds one."""
    if isinstance(annotation, ast.BinOp):
        return [*_typed(head, annotation.left), *_typed(head, annotation.right)]
    return LITERAL.sub(_one_name_to_a_line, f"{head} {ast.unparse(annotation)}").splitlines()


def _one_name_to_a_line(literal: re.Match[str]) -> str:
    """Puts each name of a `Literal` on its own line, so that a new name only adds a line."""
    return "Literal[" + "".join(f"\n    {name}," for name in literal[1].split(", ")) + "\n]"
