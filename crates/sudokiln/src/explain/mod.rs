//! Hints and explanations in words.
