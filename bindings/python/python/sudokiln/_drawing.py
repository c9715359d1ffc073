"""The calls that draw a puzzle, or give what an interface needs to draw it and to offer choices."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Literal, overload

from ._arguments import check_names, integer, to_json
from ._call import call, read_options, render_png
from .errors import InvalidArgumentError
from .options import Language, PuzzleInput, ReadOptions, RenderOptions
from .records import Catalogue, Layout, RuleExample, RulesDescription, Variant

if TYPE_CHECKING:
    from typing_extensions import Unpack

_USUAL_DPI = 300
_U32_MAX = 2**32 - 1


@overload
def render(
    puzzle: PuzzleInput,
    format: Literal["svg"] = "svg",
    *,
    width: str | None = None,
    **options: Unpack[RenderOptions],
) -> str: ...
@overload
def render(
    puzzle: PuzzleInput,
    format: Literal["png"],
    *,
    width: int | str | None = None,
    dpi: int | None = None,
    **options: Unpack[RenderOptions],
) -> bytes: ...
def render(
    puzzle: PuzzleInput,
    format: str = "svg",
    *,
    width: int | str | None = None,
    dpi: int | None = None,
    **options: Any,
) -> str | bytes:
    """Draws a puzzle, its solution, its candidates or one step: SVG as text, or PNG as bytes.

    Args:
        width: A length on paper such as "80mm", or for a PNG also a number of pixels.
        dpi: The resolution of a PNG whose width is a length; by default 300.
    """
    check_names(options, RenderOptions.__annotations__)
    if format not in ("svg", "png"):
        raise InvalidArgumentError(f"format must be 'svg' or 'png', not {format!r}")
    length = width if isinstance(width, str) else None
    pixels = None if width is None or length is not None else integer("width", width, 1, _U32_MAX)
    if pixels is not None and format != "png":
        raise InvalidArgumentError(
            "a width in pixels is only for png; give a length such as '80mm'"
        )
    if dpi is not None and (format != "png" or length is None):
        raise InvalidArgumentError("dpi is only for a png whose width is a length, such as '80mm'")
    read = {name: options.pop(name, None) for name in ReadOptions.__annotations__}
    wishes = read_options(read, width=length, **options)
    if format == "svg":
        return call("render", puzzle, wishes)
    resolution = _USUAL_DPI if dpi is None else integer("dpi", dpi, 1, _U32_MAX)
    return render_png(puzzle, wishes, pixels, resolution)


def layout(puzzle: PuzzleInput, **options: Unpack[ReadOptions]) -> Layout:
    """The regions, houses, cages and peers of a puzzle's rules, and the figure that draws them."""
    result: Layout = json.loads(call("layout", puzzle, read_options(options)))
    return result


def describe_rules(
    puzzle: PuzzleInput, *, lang: Language = "en", **options: Unpack[ReadOptions]
) -> RulesDescription:
    """A puzzle's rules, houses and marks in words."""
    wishes = read_options(options, lang=lang)
    result: RulesDescription = json.loads(call("describe_rules", puzzle, wishes))
    return result


def rule_example(variant: Variant) -> RuleExample:
    """A small picture of a variant's rule, with digits that obey it."""
    result: RuleExample = json.loads(call("rule_example", "", to_json({"variant": variant})))
    return result


def catalogue(lang: Language = "en") -> Catalogue:
    """The levels, variants, techniques and other choices, with display names in `lang`."""
    result: Catalogue = json.loads(call("catalogue", "", to_json({"lang": lang})))
    return result
