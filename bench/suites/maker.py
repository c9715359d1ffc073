"""How soon a first visit to the maker shows a worksheet."""

import gzip
import json
from statistics import median

from ..harness import ROOT, Bench, Result, Row, Skipped


def preview(bench: Bench) -> Result:
    site = ROOT / "dist" / "web"
    if not (site / "maker").exists():
        raise Skipped("the maker is not built; run scripts/build web")
    script = ROOT / "web" / "bench" / "preview.js"
    visits = [json.loads(line) for line in bench.lines(["node", script, 3 if bench.quick else 9])]
    milliseconds = median(visit["milliseconds"] for visit in visits)
    sent = sum(len(gzip.compress((site / name).read_bytes())) for name in visits[0]["files"])
    detail = f"until the first page of a worksheet shows, after {sent / 1000:.0f} KB gzipped"
    return Result(f"{milliseconds:.0f} ms", "", None, detail)


ROWS = [Row("maker/preview", preview)]
