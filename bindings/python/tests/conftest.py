"""The command line, as the judge of seeded output."""

import json
import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def cli():
    """Runs the program that $SUDOKILN names, and returns its records."""

    def records(*arguments):
        command = [os.environ["SUDOKILN"], *map(str, arguments), "--format=jsonl"]
        output = subprocess.run(command, capture_output=True, check=True, text=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return records
