//! How hard a puzzle is: its rating, level and effort.

mod effort;
