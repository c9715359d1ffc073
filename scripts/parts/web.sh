# The player: lints and types, then the built site played in Chromium.
need_chromium
scripts/build web

PATH=$root/web/node_modules/.bin:$root/bindings/js/node_modules/.bin:$PATH
run biome ci --error-on-warnings web
cd web
run tsc
run playwright test
