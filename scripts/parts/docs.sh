# Every Markdown file: its examples run, and its links lead somewhere.
need git
build_debug
check examples
