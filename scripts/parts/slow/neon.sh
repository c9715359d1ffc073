# The NEON back end on 64-bit Arm, emulated if need be: the solvers' tests and the seeded puzzles.
need_rust
tests=(test --locked --package sudokiln-simd --package sudokiln --lib)
names=(arch:: solve:: dig_lanes:: generate::tests::seeds:: seeded_output_is_pinned)

if [[ $(uname -m) == aarch64 || $(uname -m) == arm64 ]]; then
    run cargo "${tests[@]}" -- "${names[@]}"
    exit
fi

arm=aarch64-unknown-linux-gnu
source scripts/cross.sh
need_target "$arm" 1.94
need qemu-aarch64 qemu-user
need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
[[ -f /usr/aarch64-linux-gnu/lib/libc.so ]] || install_packages libc6-dev-arm64-cross

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
# A folder of its own, since the toolchain may not be the one that builds everything else.
PATH=$cross_path run cargo "${tests[@]}" --target "$arm" --target-dir "$target/arm" -- "${names[@]}"
