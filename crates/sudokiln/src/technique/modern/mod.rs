//! The named patterns that players learn today. They serve hints and never alter a rating.
