"""Laying out a book with answers: time, memory and file size, and how they grow."""

import json
import statistics
from dataclasses import dataclass

from ..harness import MEGABYTE, Bench, Command, Result, Row, on_cores, require


@dataclass(frozen=True)
class Cost:
    seconds: float
    memory: float
    file: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.memory:.1f} MB of memory, {self.file:.2f} MB of file"


def cost(bench: Bench, count: int) -> Cost:
    """The cost of `book` on plain lines, which it must also prove, rate and compare."""
    puzzles = bench.lines([bench.sudokiln, "generate", "--distinct", "--seed=book", "-n", count])
    pdf = bench.scratch / "book.pdf"
    command = [*bench.timed, bench.sudokiln, "book", bench.file(puzzles), "--lang=en", "-o", pdf]
    seconds = statistics.median(bench.run(command)[0] for _ in range(1 if bench.quick else 5))

    manifest = pdf.with_suffix(".manifest.jsonl").read_text().splitlines()
    records = [json.loads(line) for line in manifest]
    require([record["puzzle"] for record in records] == puzzles, "the manifest lists other puzzles")
    for field in ["page", "answer_page"]:
        page = records[-1]["book"][field]
        text = bench.lines(["pdftotext", "-raw", "-f", page, "-l", page, pdf, "-"])
        digits = records[-1]["puzzle" if field == "page" else "solution"].replace(".", "")
        require(digits in "".join(text).replace(" ", ""), f"page {page} lacks its last grid")
    return Cost(seconds, bench.peak_bytes() / MEGABYTE, pdf.stat().st_size / MEGABYTE)


def thousand(bench: Bench) -> Result:
    found = cost(bench, 1000)
    is_met = found.seconds < 2 and found.memory < 200 and found.file < 5
    return Result(f"{found.seconds:.2f} s", "< 2 s", is_met, f"{found} (< 200 MB, < 5 MB)")


def ten_thousand(bench: Bench) -> Result:
    few, many = cost(bench, 1000), cost(bench, 10_000)
    is_met = many.seconds < 20 and many.memory < 2000 and many.file < 50
    ratios = (many.seconds / few.seconds, many.memory / few.memory, many.file / few.file)
    growth = ", ".join(f"{ratio:.1f}x" for ratio in ratios)
    detail = f"{many} (< 2,000 MB, < 50 MB); {growth} those of 1,000"
    return Result(f"{many.seconds:.2f} s", "< 20 s", is_met, detail)


def against_release(bench: Bench) -> Result:
    """The same book by both programs in turn, on one core."""
    puzzles = bench.lines([bench.sudokiln, "generate", "--distinct", "--seed=book", "-n", 1000])
    programs = [bench.sudokiln, bench.first_release.part("command")]
    pdfs = [bench.scratch / "ours.pdf", bench.scratch / "release.pdf"]
    arguments: Command = ["book", bench.file(puzzles), "--lang=en", "--threads=1", "-o"]
    with on_cores(1):
        rounds = [
            [bench.run([programs[at], *arguments, pdfs[at]])[0] for at in (0, 1)]
            for _ in range(1 if bench.quick else 9)
        ]
    for pdf in pdfs:
        manifest = pdf.with_suffix(".manifest.jsonl").read_text().splitlines()
        printed = [json.loads(line)["puzzle"] for line in manifest]
        require(printed == puzzles, f"the manifest of {pdf.name} lists other puzzles")
    ours, theirs = (statistics.median(run[at] for run in rounds) for at in (0, 1))
    detail = f"ours {ours:.3f} s, the first release {theirs:.3f} s"
    return Result(f"{theirs / ours:.2f}x", ">= 1x", ours <= theirs, detail)


ROWS = [
    Row("book/1000", thousand),
    Row("book/release", against_release),
    Row("book/10000", ten_thousand),
]
