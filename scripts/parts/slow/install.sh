# The binary works outside the checkout, installed from its folder, git (the last commit) or the crates.
need_rust
need git

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# What is at stake is whether every file is there, so the installations skip optimisation. They share
# one build folder, so that the dependencies are compiled once.
export CARGO_PROFILE_DEV_OPT_LEVEL=0
install=(cargo install --debug --target-dir "$target/install")

# Only the crates in crates/ are meant for a registry. Each is named as its folder is.
published=()
for folder in crates/*; do published+=(--package "$(basename "$folder")"); done

check_binary() {
    local puzzle
    cd "$scratch"
    puzzle=$("$1" generate --seed installed)
    [[ $("$1" count "$puzzle") == 1 ]] || fail "$1 made a puzzle without a single solution"
    "$1" hint --lang zh "$puzzle" >/dev/null
    cd "$root"
}

# The README's commands, and the manual's for the library.
run env CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_TARGET_DIR="$target/install" \
    cargo run --release -- generate
run "${install[@]}" --path crates/sudokiln-cli --locked --root "$scratch/path"
check_binary "$scratch/path/bin/sudokiln"
cargo new --quiet --vcs none "$scratch/user"
(cd "$scratch/user" && run cargo add sudokiln --path "$root/crates/sudokiln" && run cargo check --target-dir "$target/install")

# Cargo would take the build above for that of the commit.
cargo clean --quiet --target-dir "$target/install" "${published[@]}"
# No package is named: the repository must hold no other binary.
run "${install[@]}" --git "file://$root" --rev "$(git rev-parse HEAD)" --locked --root "$scratch/git"
check_binary "$scratch/git/bin/sudokiln"

rm -f "$target"/package/*.crate
run cargo package "${published[@]}" --locked --allow-dirty --no-verify
mkdir "$scratch/crates"
patches=()
for crate in "$target"/package/*.crate; do
    tar -xzf "$crate" -C "$scratch/crates"
    folder=$scratch/crates/$(basename "$crate" .crate)
    for licence in LICENSE-APACHE LICENSE-MIT; do
        cmp -s "$licence" "$folder/$licence" || fail "$(basename "$crate") lacks $licence"
    done
    # The unpacked crates stand in for the registry's copies.
    name=$(basename "${folder%-*}")
    patches+=(--config "patch.crates-io.$name.path='$folder'")
done
run "${install[@]}" --path "$scratch"/crates/sudokiln-cli-* "${patches[@]}" --root "$scratch/packaged"
check_binary "$scratch/packaged/bin/sudokiln"
