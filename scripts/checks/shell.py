"""Where things are, and a shell in which `sudokiln` is the debug build."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
HANG = 120
"""The timeout in seconds. Only a command that hangs reaches it."""


def attempt(command: str, folder: Path = ROOT, text: str = "") -> tuple[int, str]:
    """The exit status, and standard output and error together. `text` is standard input."""
    path = f"{TARGET / 'debug'}{os.pathsep}{os.environ['PATH']}"
    process = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", command],
        cwd=folder,
        env={**os.environ, "PATH": path, "LC_ALL": "C", "COLUMNS": "100", "NO_COLOR": "1"},
        input=text,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=HANG,
    )
    return process.returncode, process.stdout


def output(command: str, text: str = "") -> str:
    """What a command prints, given `text` as standard input. It must succeed."""
    status, printed = attempt(command, text=text)
    if status != 0:
        raise SystemExit(f"`{command}` ended with status {status}:\n{printed}")
    return printed
