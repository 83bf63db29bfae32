"""Time dominolab beside its peers, and print Markdown tables.

With no argument, it measures the headline rows. `run.py solo pips` measures those parts instead,
and `run.py all` the headlines and then every part.
"""

import argparse
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from harness import Row


def duration(seconds: float) -> str:
    units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)]
    name, size = next((unit for unit in units if seconds >= unit[1]), units[-1])
    return f"{figure(seconds / size)} {name}"


def figure(value: float) -> str:
    return f"{float(f'{value:.3g}'):,.10g}"


def cells(row: Row) -> list[str]:
    ours = [row.task, duration(row.ours)]
    if row.theirs is None:
        return [*ours, f"{row.peer}: not installed" if row.peer else "", ""]
    return [*ours, f"{row.peer}: {duration(row.theirs)}", f"{figure(row.theirs / row.ours)}×"]


def miss(row: Row) -> str | None:
    """Say how the row falls short of its target, if it does."""
    if row.target and not row.peer and row.ours > row.target:
        return f"{duration(row.ours)}, for a target of {duration(row.target)}"
    if row.target and row.theirs and (ratio := row.theirs / row.ours) < row.target:
        return f"{figure(ratio)}× beside {row.peer}, for a target of {figure(row.target)}×"
    return None


def print_table(title: str, rows: Iterable[Row]) -> None:
    """Print each row as it is measured, and under the table the targets that were missed."""
    print(f"## {title}\n\n| task | ours | peer | ratio |\n|---|---|---|---|")
    missed = []
    for row in rows:
        print("|", " | ".join(cells(row)), "|", flush=True)
        if words := miss(row):
            missed.append(f"- {row.task}: {words}")
    if missed:
        print("\nMissed:", *missed, sep="\n")
    print()


def main() -> None:
    files = Path(__file__).parent.glob("bench_*.py")
    parts = sorted(path.stem.removeprefix("bench_") for path in files)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", help=f"all, or any of: {', '.join(parts)}")
    asked = parser.parse_args().part
    if unknown := set(asked) - {"all", *parts}:
        parser.error(f"there is no part {min(unknown)!r}; give all, or any of: {', '.join(parts)}")
    if not asked or "all" in asked:
        print_table("Headlines", import_module("headlines").rows())
    for part in parts if "all" in asked else asked:
        print_table(part, import_module(f"bench_{part}").rows())


if __name__ == "__main__":
    main()
