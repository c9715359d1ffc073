"""The exceptions. An argument of the wrong kind raises a plain `TypeError`."""

from __future__ import annotations


class SudokilnError(Exception):
    """The base of this package's exceptions."""


class InvalidArgumentError(SudokilnError, ValueError):
    """An option has a value that it cannot take."""


class ImpossibleError(SudokilnError, ValueError):
    """No puzzle meets the request. The message names the nearest thing that works."""


class UnreadableError(SudokilnError, ValueError):
    """The input is not a puzzle. `line` and `column` count from 1."""

    def __init__(self, message: str, line: int = 1, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class UnsupportedError(SudokilnError, ValueError):
    """The input uses a rule that Sudokiln lacks, or the output cannot hold the puzzle's rules."""


class NoSolutionError(SudokilnError, ValueError):
    """The call needs a puzzle with one solution, and this has none."""


class MultipleSolutionsError(SudokilnError, ValueError):
    """The call needs a puzzle with one solution, and this has more."""


class SearchTimeoutError(SudokilnError, TimeoutError):
    """The timeout passed, or a search without one did about a minute's work."""


class FolderError(SudokilnError, ValueError):
    """A folder does not hold the data set that was asked for."""
