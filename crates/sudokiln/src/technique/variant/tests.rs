//! Tests of variant reasoning.
