"""Uses an installed package. Given a folder it writes a data set there; otherwise it must not."""

import sys
from pathlib import Path

import sudokiln

home = Path(sudokiln.__file__).parent
assert Path(sys.prefix).resolve() in home.resolve().parents, home
assert (home / "py.typed").exists() and (home / "_engine.pyi").exists()

puzzle = sudokiln.generate(size=9, difficulty="hard", seed="x")
assert puzzle.difficulty == "hard" and sudokiln.solve(puzzle.puzzle).solution == puzzle.solution
assert puzzle._repr_svg_().startswith("<svg")
puzzles, solutions = sudokiln.batch.generate(100, minimal=True)
assert (sudokiln.batch.solve(puzzles).solutions == solutions).all()

if sys.argv[1:]:
    assert len(list(sudokiln.dataset.write(sys.argv[1], 30, shard_size=20).puzzles())) == 30
else:
    try:
        import sudokiln.dataset
    except ImportError as error:
        assert "sudokiln[dataset]" in str(error)
    else:
        raise AssertionError("PyArrow came without the extra")
