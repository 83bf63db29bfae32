"""A batch of typed Solo 1 deals, from the file to the JSON."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Row, best_times

from dominolab.puzzles import Solo1

DEALS = 10_000


def solve(file: Path, jobs: int) -> None:
    command = [sys.executable, "-m", "dominolab.cli", "solo1", "solve", str(file), "--json"]
    done = subprocess.run([*command, "--jobs", str(jobs)], capture_output=True, check=False)
    assert done.stdout.count(b"\n") == DEALS  # the exit code is 1, as some deals can't be won


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deals.txt")
        file.write_text("\n\n".join(str(Solo1.deal(number)) for number in range(1, DEALS + 1)))
        one, two = best_times(partial(solve, file, 1), partial(solve, file, 2), rounds=3)
    yield Row(f"{DEALS:,} typed Solo 1 deals, whole process, two jobs", two, "one job", one)
