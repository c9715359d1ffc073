//! Reads data that is kept outside the repository, for tests.

use std::path::PathBuf;

/// The text of a file in the outside data. A test that reads one is ignored and named
/// `with_data_…`: `scripts/test` runs those where the data is present, and reports them as skipped
/// elsewhere.
pub(crate) fn shared_data(name: &str) -> String {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let path = std::env::var_os("SUDOKILN_DATA").map_or_else(beside, PathBuf::from).join(name);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}
