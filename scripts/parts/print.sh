# sudokiln-print with each feature alone, and its font and licence in the package.
need_rust clippy

for features in "" png pdf plan png,system-fonts; do
    run cargo clippy -p sudokiln-print --no-default-features --features "$features" --no-deps --locked -- --deny warnings
done

packaged=$(cargo package -p sudokiln-print --list --allow-dirty)
for file in Inter-Regular.otf Inter-SemiBold.otf OFL.txt; do
    grep -qx "fonts/$file" <<<"$packaged" || fail "the package lacks fonts/$file"
done
