//! The shared calls. Each passes to `warn` any warning of rules in words that were not applied.

use pyo3::prelude::*;
use sudokiln_calls::Call;
use sudokiln_print::Fonts;

use crate::fault::Result;
use crate::watch::Watch;

/// The result is JSON, or text as it stands.
#[pyfunction]
pub(crate) fn call(
    name: &str,
    input: &str,
    options: &str,
    warn: &Bound<'_, PyAny>,
) -> Result<String> {
    let call = Call::new(name, input, options)?;
    run(&call, warn, |watch| Ok(call.answer(watch)?.into_string()))
}

/// The call `render`, as a PNG image. It is `pixels` wide, unless the options give a width on paper,
/// which is drawn at `dpi`.
#[pyfunction]
pub(crate) fn render_png(
    input: &str,
    options: &str,
    pixels: Option<u32>,
    dpi: u32,
    warn: &Bound<'_, PyAny>,
) -> Result<Vec<u8>> {
    let call = Call::new("render", input, options)?;
    let look = call.look()?;
    let pixels = look.width.map(|width| width.pixels(dpi)).or(pixels);
    run(&call, warn, |watch| {
        Ok(look.apply(call.subject(watch)?.picture()).png(&Fonts::with_system(), pixels)?)
    })
}

/// It warns after a failure too, since the missing rules may be the cause.
fn run<T: Send>(
    call: &Call<'_>,
    warn: &Bound<'_, PyAny>,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> Result<T> {
    let (outcome, warning) =
        Watch::run(warn.py(), call.timeout(), |watch| Ok((work(watch), watch.warning())))?;
    if let Some(warning) = warning {
        warn.call1((warning,))?;
    }
    outcome
}
