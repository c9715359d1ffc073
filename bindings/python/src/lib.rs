//! The module `sudokiln._engine`, typed in `_engine.pyi`. Options and records cross as JSON, and
//! batches as bytes.

mod arrays;
mod book;
mod calls;
mod fault;
mod json;
mod order;
mod rows;
mod watch;

use pyo3::prelude::*;
use sudokiln::Variant;

#[pymodule]
#[pyo3(name = "_engine")]
fn engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    let names = Variant::ALL.iter().filter(|it| it.needs_record()).map(|it| it.name());
    module.add("VARIANTS_WITH_LAYOUT", names.collect::<Vec<_>>())?;
    let names = Variant::ALL.iter().filter(|it| it.overlaps()).map(|it| it.name());
    module.add("OVERLAPPING_VARIANTS", names.collect::<Vec<_>>())?;
    module.add_class::<arrays::Grids>()?;
    module.add_class::<order::Generator>()?;
    module.add_function(wrap_pyfunction!(book::book, module)?)?;
    module.add_function(wrap_pyfunction!(calls::call, module)?)?;
    module.add_function(wrap_pyfunction!(calls::render_png, module)?)?;
    module.add_function(wrap_pyfunction!(order::default_version, module)?)?;
    module.add_function(wrap_pyfunction!(order::daily_seed, module)?)
}
