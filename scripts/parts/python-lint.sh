# Every Python file: format and lints with ruff, and types of all but the tests with mypy.
need_python ruff==0.17.8 mypy==2.5.0

run ruff format --check .
run ruff check .
run mypy
