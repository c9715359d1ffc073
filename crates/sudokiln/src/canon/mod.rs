//! Canonical forms: one name for all the disguises of a puzzle.
