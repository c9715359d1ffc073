# The Rust workspace: format, lints, documentation, tests and doc tests.
need_rust rustfmt clippy
# The tests of `book` read its PDFs back, and set titles in installed fonts.
need pdftotext poppler-utils
need qpdf
need fc-list fontconfig
[[ $(fc-list :lang=zh-cn) ]] || install_packages fonts-noto-cjk
[[ $(fc-list :lang=en:fontformat=TrueType) ]] || install_packages fonts-dejavu-core

run cargo fmt --all --check
run cargo clippy --workspace --all-targets --locked -- --deny warnings
run env RUSTDOCFLAGS="--deny warnings" cargo doc --workspace --lib --no-deps --locked
run cargo test --workspace --locked --no-fail-fast
