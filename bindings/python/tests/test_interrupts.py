"""Long work lets other threads run, and ends on Ctrl-C."""

import subprocess
import sys

import pytest

# The signal comes from a Python thread, which can run only if the call has released the GIL.
SCRIPT = """
import signal, sys, threading, time
import numpy as np
import sudokiln
from sudokiln import batch

def interrupt():
    start = time.process_time()
    while time.process_time() < start + 0.2:
        time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
ENDLESS = {{"limit": 2**62, "timeout": 1e9}}
quick_then_endless = np.zeros((2, 9, 9), np.uint8)
quick_then_endless[0] = 1
threading.Thread(target=interrupt).start()
try:
    {call}
except KeyboardInterrupt:
    print(sudokiln.count_solutions([0] * 16))
"""


@pytest.mark.parametrize(
    "call",
    [
        "sudokiln.count_solutions([0] * 81, **ENDLESS)",
        "sudokiln.generate(clues=17, difficulty='extreme', seed=1, timeout=1e9)",
        "sudokiln.generate_many(10**5, clues=18, threads=3, timeout=1e9)",
        "batch.count_solutions(quick_then_endless, threads=2, **ENDLESS)",
    ],
)
def test_ctrl_c_ends_a_call_that_would_never_return(call):
    command = [sys.executable, "-c", SCRIPT.format(call=call)]
    process = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (process.stdout, process.stderr) == ("288\n", "")
