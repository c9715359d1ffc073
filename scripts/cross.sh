# Finds or installs a Rust toolchain for another target. Source this file after scripts/setup.sh.
# shellcheck shell=bash

# has_target RUSTC TARGET: whether that compiler has the target's standard library.
has_target() {
    local folder
    folder=$("$1" --print target-libdir --target "$2" 2>/dev/null) &&
        compgen -G "$folder/libstd-*.rlib" >/dev/null
}

# install_conda_rust PREFIX TARGET VERSION: the compiler and the library must have the same version.
install_conda_rust() {
    echo "Installing Rust $3 from conda-forge in $1" >&2
    rm -rf "$1"
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
        "rust=$3" "rust-std-$2=$3" >&2 && touch "$1/complete"
}

# need_target TARGET VERSION: sets cross_path to a PATH whose cargo builds for TARGET. Where rustup
# cannot add the target, that VERSION of Rust comes from conda-forge. Give each target its own.
need_target() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sudokiln/rust-$2
    cross_path=$PATH
    has_target rustc "$1" && return
    if ! { [[ -f $prefix/complete ]] && has_target "$prefix/bin/rustc" "$1"; }; then
        has rustup && run rustup target add "$1" && has_target rustc "$1" && return
        has micromamba && install_conda_rust "$prefix" "$1" "$2" ||
            fail "Rust's $1 target is missing. Add it with \"rustup target add $1\" or your" \
                "system's packages, or put micromamba on PATH to have it installed from conda-forge."
    fi
    cross_path=$prefix/bin:$PATH
}
