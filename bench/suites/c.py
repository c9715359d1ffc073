"""The C library against the command line, through `bindings/c/bench/probe.c`."""

import json
import os
from functools import partial

from ..binding import against, generating
from ..harness import ROOT, Bench, Command, Result, Row, Skipped

PREFIX = ROOT / "dist" / "c"


def probe(bench: Bench, level: str, count: int) -> Command:
    """Compiles the program in the scratch folder on first use."""
    program, library = bench.scratch / "c-probe", PREFIX / "lib" / "libsudokiln.a"
    if not program.exists():
        if not library.exists():
            raise Skipped("the library is not built; run scripts/build c")
        source = ROOT / "bindings" / "c" / "bench" / "probe.c"
        link: Command = [library, "-lpthread", "-ldl", "-lm", "-o", program]
        bench.run(["cc", "-O2", f"-I{PREFIX / 'include'}", source, *link])
    request = {"minimal": True} if level == "minimal" else {"difficulty": level}
    batch = {"count": count, "seed": "bench", "lines": True, "threads": os.cpu_count()}
    return [program, json.dumps({**request, **batch})]


def generate(level: str, bench: Bench) -> Result:
    return against(bench, generating(bench, level), partial(probe, bench, level), "C")


ROWS = [Row(f"c/generate-{level}", partial(generate, level)) for level in ("minimal", "hard")]
