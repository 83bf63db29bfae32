"""A book in the usual mix, from the command to the file."""

import sys
import tempfile
from collections.abc import Iterator

from harness import Row, best_times, output


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        command = "-m", "dominolab.cli", "book", "--seed", 1, "--count", 100, "-o"
        (ours,) = best_times(lambda: output(sys.executable, *command, f"{folder}/b.pdf"), rounds=3)
    yield Row("A book of 100 puzzles, whole process, all cores", ours, target=10)
