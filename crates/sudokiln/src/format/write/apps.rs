use crate::Grid;
use crate::format::{Entry, Format, WriteError};
fn refuse(format: Format) -> WriteError {
    WriteError::CannotHold { format, what: "this puzzle".into() }
}
pub(super) fn solo(_: &Grid) -> Result<String, WriteError> {
    Err(refuse(Format::Solo))
}
pub(super) fn ipuz(_: &Entry) -> Result<String, WriteError> {
    Err(refuse(Format::Ipuz))
}
pub(super) fn fpuzzles(_: &Entry) -> String {
    unimplemented!()
}
pub(super) fn payload(_: &Entry) -> String {
    unimplemented!()
}
pub(super) fn escaped_payload(_: &Entry) -> String {
    unimplemented!()
}
