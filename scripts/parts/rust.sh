# The Rust workspace: format, lints, documentation, tests and doc tests.
need_rust rustfmt clippy

run cargo fmt --all --check
run cargo clippy --workspace --all-targets --locked -- --deny warnings
run env RUSTDOCFLAGS="--deny warnings" cargo doc --workspace --lib --no-deps --locked
run cargo test --workspace --locked --no-fail-fast
