//! Lets plain `cargo build` link the module on macOS, where missing symbols are otherwise errors.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
