"""The outside data, which lies beside the checkout. Tests that need it skip without it."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def data_file(name):
    if not (DATA / name).exists():
        pytest.skip(f"needs ../shared/data/{name}")
    return DATA / name


def table(name):
    return [line.split("\t") for line in data_file(name).read_text("utf-8").splitlines()]
