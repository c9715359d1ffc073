//! Reasoning that only variants allow.
