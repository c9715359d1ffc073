"""The first release, built outside the checkout, for the rows that compare with it."""

import os
import subprocess
import sys
from pathlib import Path

from .harness import ROOT, Skipped

COMMIT = "f50d8e4"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")

PARTS = {
    "command": ("target/release/sudokiln", "cargo build --release --locked --package sudokiln-cli"),
    "js": ("bindings/js/dist", "scripts/build js"),
    "web": ("dist/web", "scripts/build web"),
}
"""Where each part is in a built checkout, and the release's own command that builds it."""


class FirstRelease:
    """Uses the `given` checkout as it is, or else builds each part in a cache on first use."""

    def __init__(self, given: Path | None, may_build: bool) -> None:
        self._folder = given or CACHE / "sudokiln" / f"release-{COMMIT}"
        self._may_build = may_build and given is None

    def part(self, name: str) -> Path:
        place, command = PARTS[name]
        path = self._folder / place
        if self._may_build:
            self._build(name, command)
        if not path.exists():
            raise Skipped(f"there is no {path}; `{command}` builds it in a checkout of {COMMIT}")
        return path

    def _build(self, name: str, command: str) -> None:
        # Written last, so that an interrupted build is not taken for a whole one.
        stamp = self._folder / f".built-{name}"
        if stamp.exists():
            return
        archive = subprocess.run(
            ["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=False
        )
        if archive.returncode != 0:
            raise Skipped(f"this checkout lacks commit {COMMIT}; pass --first-release FOLDER")
        self._folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=self._folder, input=archive.stdout, check=True)
        environment = {**os.environ, "CARGO_TARGET_DIR": str(self._folder / "target")}
        built = subprocess.run(
            command.split(), cwd=self._folder, env=environment, stdout=sys.stderr, check=False
        )
        if built.returncode != 0:
            raise Skipped(f"`{command}` failed in {self._folder}")
        stamp.touch()
