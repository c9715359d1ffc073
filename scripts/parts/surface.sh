# The public surface and the seeded output are as surface/ lists them; scripts/announce rewrites that.
build_debug
build_docs
scripts/build js
check surface
