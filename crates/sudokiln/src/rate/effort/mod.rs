//! Effort: a model of how long a person takes.
