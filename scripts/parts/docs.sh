# Every Markdown file: its examples run, and its links lead somewhere.
build_debug
check_examples
