# Helpers that install what a script needs, and only when it is missing. Source this file.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
venv=$target/venv

fail() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "this needs root, and there is no sudo: $*"
    fi
}

# install_packages PACKAGE...: the names are Debian's; other systems are asked for the same names.
install_packages() {
    echo "Installing $*" >&2
    if has apt-get; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
    elif has dnf; then
        as_root dnf install -y "$@"
    elif has pacman; then
        as_root pacman -S --needed --noconfirm "$@"
    elif has apk; then
        as_root apk add "$@"
    elif has brew; then
        brew install "$@"
    else
        fail "no known package manager; install $* and run this again"
    fi >&2
}

# need COMMAND [PACKAGE...]: the package has the command's name unless others are given.
need() {
    local command=$1
    shift
    has "$command" || install_packages "${@:-$command}"
    has "$command" || fail "$command is still missing; install it and run this again"
}

# need_rust [COMPONENT...]: rustfmt or clippy.
need_rust() {
    has cargo || PATH=$PATH:$HOME/.cargo/bin
    has cargo || fail "cargo is missing; install Rust from https://rustup.rs"
    need cc gcc
    local component
    for component; do
        cargo "${component#rust}" --version >/dev/null 2>&1 && continue
        if has rustup; then rustup component add "$component"; else install_packages "$component"; fi
    done
}

# need_python NAME==VERSION...: installs them in one virtual environment, which goes first on PATH.
need_python() {
    need python3
    if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
        python3 -m venv --clear "$venv"
    fi
    PATH=$venv/bin:$PATH
    python -m pip install --quiet --disable-pip-version-check "$@"
}

# need_npm FOLDER: installs what its package-lock.json lists, unless that is done already.
need_npm() {
    need node nodejs
    need npm
    local installed=$1/node_modules/.installed-lock.json
    cmp -s "$1/package-lock.json" "$installed" && return
    (cd "$1" && run npm ci --no-audit --no-fund)
    cp "$1/package-lock.json" "$installed"
}

# need_chromium: exports CHROMIUM, the browser's full path. Set it beforehand to choose another.
need_chromium() {
    local name
    for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
        CHROMIUM=$(command -v "$name") && export CHROMIUM && return
    done
    need chromium
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
}

# run COMMAND...: shows the command, then runs it.
run() {
    echo "+ $*" >&2
    "$@"
}
