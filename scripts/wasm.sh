# Builds for WebAssembly. Source this file after scripts/setup.sh.
# shellcheck shell=bash

source "$root/scripts/cross.sh"

wasm=wasm32-unknown-unknown
# A folder of its own, since the toolchain may not be the one that builds everything else.
wasm_target=$target/webassembly

# wasm_cargo COMMAND ARGUMENT...: runs cargo for WebAssembly with SIMD.
wasm_cargo() {
    local command=$1 flags
    shift
    if [[ $command == clippy ]]; then need_rust clippy; else need_rust; fi
    need_target "$wasm" 1.96
    # All but the first make the download smaller, by 2% in all: they turn off optimisations that add
    # locals or copies of loops, and the linker's reordering of strings.
    flags=(-Ctarget-feature=+simd128 -Cllvm-args=-disable-lsr -Cllvm-args=-enable-pre=false
        -Cllvm-args=-unroll-runtime=false -Clink-arg=-O0)
    PATH=$cross_path CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        run cargo "$command" --locked --target "$wasm" --target-dir "$wasm_target" "$@"
}
