# The Python package works outside the checkout, installed from its wheel or from git (the last commit).
need git
scripts/build python

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp bindings/python/tests/installed.py "$scratch"
cd "$scratch"

# check_install NAME REQUIREMENT: installs into a new environment, first without the extra.
check_install() {
    python3 -m venv "$1"
    local pip=("$1/bin/python" -m pip install --quiet --disable-pip-version-check)
    run env CARGO_TARGET_DIR="$target/install" "${pip[@]}" "$2"
    run "$1/bin/python" -I installed.py
    run "${pip[@]}" 'sudokiln[dataset]'
    run "$1/bin/python" -I installed.py "$1-data"
}

check_install wheel "$root"/dist/sudokiln-*.whl
check_install git "git+file://$root@$(git -C "$root" rev-parse HEAD)"
