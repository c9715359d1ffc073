//! Tests of generation under variants.
