# The player: a static site in dist/web.
scripts/build js
need_npm web

cd web
run node_modules/.bin/vite build
