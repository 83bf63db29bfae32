"""A batch of typed Solo 1 deals, from the file to the JSON."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Row, best_times, output

from dominolab.puzzles import Solo1

DEALS = 10_000


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deals.txt")
        file.write_text("\n\n".join(str(Solo1.deal(number)) for number in range(1, DEALS + 1)))
        solve = partial(
            output, sys.executable, "-m", "dominolab.cli", "solo1", "solve", file, "--json"
        )
        one, two = best_times(partial(solve, "--jobs", 1), partial(solve, "--jobs", 2), rounds=3)
    yield Row(f"{DEALS:,} typed Solo 1 deals, whole process, two jobs", two, "one job", one)
