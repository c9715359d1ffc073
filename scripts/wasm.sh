# Finds or installs a Rust toolchain for WebAssembly. Source this file after scripts/setup.sh.
# shellcheck shell=bash

wasm=wasm32-unknown-unknown
# A folder of its own, since the toolchain may not be the one that builds everything else.
wasm_target=$target/webassembly
# conda-forge's compiler and standard library must have the same version.
conda_rust=1.96
conda_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sudokiln/rust-$conda_rust

# has_wasm RUSTC: whether that compiler has the standard library for WebAssembly.
has_wasm() {
    local folder
    folder=$("$1" --print target-libdir --target "$wasm" 2>/dev/null) &&
        compgen -G "$folder/libstd-*.rlib" >/dev/null
}

has_conda_rust() {
    [[ -f $conda_prefix/complete ]] && has_wasm "$conda_prefix/bin/rustc"
}

install_conda_rust() {
    echo "Installing Rust $conda_rust from conda-forge in $conda_prefix" >&2
    rm -rf "$conda_prefix"
    micromamba create --yes --quiet --prefix "$conda_prefix" --override-channels --channel conda-forge \
        "rust=$conda_rust" "rust-std-$wasm=$conda_rust" >&2 && touch "$conda_prefix/complete"
}

# Sets wasm_path to a PATH whose cargo builds for WebAssembly.
need_wasm() {
    need_rust "$@"
    wasm_path=$PATH
    has_wasm rustc && return
    if ! has_conda_rust; then
        has rustup && run rustup target add "$wasm" && has_wasm rustc && return
        has micromamba && install_conda_rust && has_conda_rust ||
            fail "Rust's $wasm target is missing. Add it with \"rustup target add $wasm\" or your" \
                "system's packages, or put micromamba on PATH to have it installed from conda-forge."
    fi
    wasm_path=$conda_prefix/bin:$PATH
}

# wasm_cargo COMMAND ARGUMENT...: runs cargo for WebAssembly with SIMD.
wasm_cargo() {
    local command=$1 flags
    shift
    if [[ $command == clippy ]]; then need_wasm clippy; else need_wasm; fi
    # All but the first make the download smaller, by 2% in all: they turn off optimisations that add
    # locals or copies of loops, and the linker's reordering of strings.
    flags=(-Ctarget-feature=+simd128 -Cllvm-args=-disable-lsr -Cllvm-args=-enable-pre=false
        -Cllvm-args=-unroll-runtime=false -Clink-arg=-O0)
    PATH=$wasm_path CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        run cargo "$command" --locked --target "$wasm" --target-dir "$wasm_target" "$@"
}
