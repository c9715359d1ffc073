"""The slowest seed against the median for each request in `graded`, to catch seeds that stall."""

import json
import statistics
from functools import partial

from ..harness import Bench, Result, Row, on_cores
from .graded import ORDERS, Order

MOST_TIMES_MEDIAN = 100


def measure(order: Order, bench: Bench) -> Result:
    count = (1000 if order.size <= 9 else 100) // (10 if bench.quick else 1)
    variants = [order.variant] if order.variant else []
    request = json.dumps({"size": order.size, "difficulty": order.level, "variants": variants})
    with on_cores(1):
        rows = [line.split("\t") for line in bench.lines([bench.probe, "seeds", request, count])]
    order.check(bench, [row[1] if variants else json.loads(row[1])["puzzle"] for row in rows])
    times = [int(nanoseconds) / 1e6 for nanoseconds, _ in rows]
    median, slowest = statistics.median(times), max(times)
    ratio = slowest / median
    detail = f"median {median:.3f} ms, slowest of {count:,} seeds {slowest:.3f} ms"
    return Result(f"{ratio:.1f}x", f"< {MOST_TIMES_MEDIAN}x", ratio < MOST_TIMES_MEDIAN, detail)


ROWS = [Row(f"seeds/{order.name}", partial(measure, order)) for order in ORDERS]
