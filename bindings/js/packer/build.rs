//! Makes the stack large enough for all of the packer's state, which spares it an allocator.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 48 << 20);
    }
}
