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
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import NamedTuple

BASELINES = Path(__file__).with_name("baselines")


class Row(NamedTuple):
    """Seconds for the same work. `target` is the least ratio of the peer's time to ours or, where
    there is no peer, the most seconds. A peer that is named but not installed has no time."""

    task: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    target: float | None = None


def outside(pattern: str) -> list[Path]:
    """Return the files of outside data that match. There are none unless DOMINOLAB_DATA is set."""
    if not (folder := os.environ.get("DOMINOLAB_DATA")):
        return []
    if not Path(folder).is_dir():
        sys.exit(f"DOMINOLAB_DATA is {folder}, which is not a folder")
    return sorted(Path(folder).glob(pattern))


@contextmanager
def c_baseline(name: str) -> Iterator[Callable[..., int]]:
    """Compile a baseline, and give a function that runs it and returns the number it prints."""
    with TemporaryDirectory() as folder:
        program, compiler = Path(folder, name), os.environ.get("CC", "cc").split()
        command = [*compiler, "-O3", "-march=native", BASELINES / f"{name}.c", "-o", program]
        subprocess.run(command, check=True)
        yield lambda *arguments: int(output(program, *arguments))


def baseline(name: str) -> ModuleType | None:
    """Import a peer's package, if it is installed."""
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


def race(*works: Callable[[], object] | None, rounds: int = 3) -> list:
    """Return the `best_times` of sides that must all give the same answer."""
    answers = []
    noting = (work and (lambda work=work: answers.append(work())) for work in works)
    times = best_times(*noting, rounds=rounds)
    assert all(each == answers[0] for each in answers), f"the sides disagree: {answers}"
    return times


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
