# The npm package: dist/sudokiln-VERSION.tgz, and its files in bindings/js/dist.
source scripts/wasm.sh
need_npm bindings/js
need python3

wasm_cargo build --package sudokiln-js --profile wasm
run node bindings/js/tools/build.js "$wasm_target/$wasm/wasm/sudokiln_js.wasm" "$root/dist"
