# The Python package: dist/sudokiln-VERSION-cp39-abi3-PLATFORM.whl.
need_rust
need_python maturin==1.16.0

rm -f dist/sudokiln-*.whl
run maturin build --release --out dist
