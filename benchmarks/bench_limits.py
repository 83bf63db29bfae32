"""Whole processes at their limits: refusals, timeouts, Ctrl-C, and ten times the usual input."""

import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

from extremes import CASES, ENDLESS
from harness import Row, best_times, seconds

COMMAND = [sys.executable, "-m", "dominolab.cli"]
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
# A child's peak memory starts from its parent's, so a small process stands between.
PEAK = (
    "import os, sys; pid = os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]);"
    "print(os.wait4(pid, 0)[2].ru_maxrss, file=sys.stderr)"
)
# What it is, the usual size, the command that makes the input of that size, and the one to time.
SIZES = [
    ("a batch of {:,} Solo 1 deals", 1000, "solo1 generate --count {}", "solo1 solve"),
    ("a batch of {:,} Dominosa", 1000, "dominosa generate --json --count {}", "dominosa solve"),
    ("a batch of {:,} Squared", 100, "squared generate --count {}", "squared solve"),
    ("a batch of {:,} Pips", 100, "pips generate --count {}", "pips solve"),
    ("a batch of {:,} games", 100, "game simulate draw --records --count {}", "game verify"),
    ("making {:,} Dominosa", 5000, "", "dominosa generate --seed 1 --checkpoint {0} --count {0}"),
    ("a chain of {:,} tiles", 10_000, "", "chain solve"),
]


def refusal(case) -> float:
    Path("input").write_text(case.text())
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (10**9, 10**9))
    command = [*COMMAND, *case.command.split(), "input"]
    return best_times(lambda: subprocess.run(command, preexec_fn=cap, **QUIET), rounds=3)[0]


def overrun(command: str) -> float:
    run = [*COMMAND, *shlex.split(command), "--timeout", "1"]
    return seconds(lambda: subprocess.run(run, **QUIET)) - 1


def after_ctrl_c(command: str) -> float:
    with subprocess.Popen([*COMMAND, *shlex.split(command)], **QUIET) as process:
        time.sleep(1)
        assert process.poll() is None, command
        process.send_signal(signal.SIGINT)
        return seconds(process.wait)


def measure(size: int, making: str, command: str) -> tuple[float, str]:
    with open("input", "w") as file:
        if making:
            subprocess.run([*COMMAND, *making.format(size).split(), "--seed", "1"], stdout=file)
        else:
            file.writelines(f"{at % 13}-{(at + 1) % 13} " for at in range(size))
    run = [sys.executable, "-S", "-c", PEAK, *COMMAND, *command.format(size).split()]
    with open("input") as file:
        start = time.perf_counter()
        peak = int(subprocess.run(run, **QUIET | {"stdin": file, "stderr": subprocess.PIPE}).stderr)
    return time.perf_counter() - start, f"{peak >> (20 if sys.platform == 'darwin' else 10)} MiB"


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        task = f"Refuse input past a limit, with 1 GB: slowest of {len(CASES)}"
        yield Row(task, max(map(refusal, CASES)), target=1)
        for name, delay in (("its timeout, start-up included", overrun), ("Ctrl-C", after_ctrl_c)):
            task = f"Stop after {name}: slowest of {len(ENDLESS)} searches"
            yield Row(task, max(map(delay, ENDLESS)), target=1)
        for name, usual, *commands in SIZES:
            (large, peak), (small, low) = (measure(n, *commands) for n in (10 * usual, usual))
            task = f"Tenfold input: {name.format(10 * usual)}, in {peak}"
            yield Row(task, large, f"{usual:,}, in {low}", small)
