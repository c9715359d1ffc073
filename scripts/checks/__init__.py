"""Checks of the project as a whole, which `scripts/test` and `scripts/announce` run."""
