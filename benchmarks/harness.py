"""Timing our side and a peer in the same run."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

SHARED = Path(__file__).resolve().parents[2] / "shared"
BASELINES = SHARED / "baselines"


class Row(NamedTuple):
    """Seconds for the same work. `target` is the least ratio of the peer's time to ours or, where
    there is no peer, the most seconds. A peer that is named but was left out has no time."""

    task: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    target: float | None = None


def baseline(name: str) -> ModuleType | None:
    """Load a peer from the shared baselines or from an installed package, if it is there."""
    sys.path.append(str(BASELINES))
    try:
        return import_module(name)
    except ImportError:
        return None


def tatham() -> list[str] | None:
    """Return the command of Simon Tatham's Dominosa: the machine's own, or what make unpacked."""
    own = Path(sys.prefix, "tatham")
    places = os.pathsep.join([os.environ["PATH"], "/usr/games", str(own / "usr/games")])
    libraries = ":".join(map(str, [*own.glob("usr/lib/*-gnu*"), *own.glob("lib/*-gnu*")]))
    found = shutil.which("sgt-dominosa", path=places)
    return (
        ["env", f"LD_LIBRARY_PATH={libraries}", found] if found and libraries else found and [found]
    )


def output(*command: object) -> bytes:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_times(*works: Callable[[], object] | None, rounds: int = 5) -> list:
    """Take turns, so that a busy moment slows every side, and keep each one's best time."""
    times = [[work and seconds(work) for work in works] for _ in range(rounds)]
    return [column[0] and min(column) for column in zip(*times, strict=True)]


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this process and its children on one core, where the system allows it."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
