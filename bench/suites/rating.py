"""Rating random minimal puzzles on the Sudoku Explainer scale."""

from ..harness import Bench, Command, Result, Row, Skipped, require
from ..race import Runner, versus


def measure(bench: Bench) -> Result:
    rows = [line.split("\t") for line in bench.data("se-random-minimal.tsv")]
    puzzles, ratings = [row[0] for row in rows], [row[1] for row in rows]

    def runner(name: str, command: Command, agreement: float) -> Runner:
        def check(lines: list[str]) -> None:
            found = (line.split()[1] for line in lines)
            equal = sum(rating == ratings[at % len(rows)] for at, rating in enumerate(found))
            require(equal >= agreement * len(lines), f"only {equal / len(lines):.1%} agree")

        return Runner(name, lambda count: [*command, bench.file(puzzles, count)], check, len(rows))

    peers = [runner(name, [path, "rate"], 0.8) for name, path in bench.peers("rate").items()]
    if not peers:
        raise Skipped("no peer rates puzzles; add one with --peer")
    return versus(bench, [runner("ours", [bench.sudokiln, "rate", "--threads=1"], 0.99)], peers, 5)


ROWS = [Row("rating/random-minimal", measure)]
