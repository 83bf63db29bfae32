"""The outside data: other people's puzzles, records and pictures, which are not in the project.

DOMINOLAB_DATA names its folder. A test that reads it skips without it, and is marked `outside` with
its twin: a test of the same property on data of our own.
"""

import os
from pathlib import Path

import pytest

_BESIDE_THE_CHECKOUT = Path(__file__).resolve().parents[2] / "shared" / "data"
DATA = Path(os.environ.get("DOMINOLAB_DATA") or _BESIDE_THE_CHECKOUT).absolute()


def data_file(name):
    if not (DATA / name).exists():
        pytest.skip(f"needs the outside data's {name}: see DOMINOLAB_DATA in docs/benchmarks.md")
    return DATA / name


def table(name):
    return [line.split("\t") for line in data_file(name).read_text("utf-8").splitlines()]
