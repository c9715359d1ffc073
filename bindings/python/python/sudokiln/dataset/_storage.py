"""Where a folder's files are kept: on this machine, or at a URL that fsspec can reach."""

from __future__ import annotations

import os
import posixpath
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

from ..errors import InvalidArgumentError

UNFINISHED = ".sudokiln-unfinished-"


class Local:
    """A folder on this machine. Names are relative to it, and the empty name is its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def place(self, name: str = "") -> Path:
        return self.folder / name

    def is_file(self, name: str = "") -> bool:
        return self.place(name).is_file()

    def entries(self, name: str = "") -> list[str]:
        path = self.place(name)
        return [entry.name for entry in path.iterdir()] if path.exists() else []

    def open(self, name: str) -> IO[bytes]:
        return self.place(name).open("rb")

    def write(self, name: str, content: bytes) -> None:
        """The file gets its name only once it is whole."""
        path = self.place(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(UNFINISHED + secrets.token_hex(8))
        try:
            with unfinished.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        self.place(name).unlink(missing_ok=True)


class Remote:
    """A folder at a URL, with the same methods as `Local`."""

    def __init__(self, url: str, options: Mapping[str, Any]) -> None:
        from fsspec.core import url_to_fs

        self.url = url
        try:
            self.system, self.root = url_to_fs(url, **options)
        except ValueError as error:
            raise InvalidArgumentError(f"{url} cannot be opened: {error}") from None

    def place(self, name: str = "") -> str:
        return posixpath.join(self.url, name) if name else self.url

    def is_file(self, name: str = "") -> bool:
        return bool(self.system.isfile(self._path(name)))

    def entries(self, name: str = "") -> list[str]:
        path = self._path(name)
        self.system.invalidate_cache(path)
        paths = self.system.ls(path, detail=False) if self.system.exists(path) else []
        # An object store may list the mark of an empty folder as its entry.
        names = (it.rstrip("/") for it in paths)
        return [posixpath.basename(it) for it in names if it != path.rstrip("/")]

    def open(self, name: str) -> IO[bytes]:
        file: IO[bytes] = self.system.open(self._path(name), "rb")
        return file

    def write(self, name: str, content: bytes) -> None:
        path = self._path(name)
        unfinished = posixpath.join(posixpath.dirname(path), UNFINISHED + secrets.token_hex(8))
        self.system.makedirs(posixpath.dirname(path), exist_ok=True)
        self.system.pipe_file(unfinished, content)
        self.system.mv(unfinished, path)

    def remove(self, name: str) -> None:
        self.system.rm_file(self._path(name))

    def _path(self, name: str) -> str:
        return str(posixpath.join(self.root, name) if name else self.root)


def storage(folder: str | os.PathLike[str], options: Mapping[str, Any] | None) -> Local | Remote:
    if isinstance(folder, str) and "://" in folder:
        return Remote(folder, options or {})
    if options:
        raise InvalidArgumentError(f"storage_options are for a URL, and {folder} is none")
    return Local(Path(folder).expanduser())
