"""Compresses standard input as the raw LZMA stream that `src/lzma.ts` reads."""

import lzma
import sys

FILTER = {"id": lzma.FILTER_LZMA1, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "lp": 0, "pb": 0}
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[FILTER]))
