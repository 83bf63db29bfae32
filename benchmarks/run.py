"""Run the benchmarks named, or all of them, and print one table: python benchmarks/run.py solo"""

import sys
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
    if not row.peer:
        missed = " (missed)" * bool(row.target and row.ours > row.target)
        return [*ours, "", "", f"under {duration(row.target)}{missed}" if row.target else ""]
    if row.theirs is None:
        return [*ours, f"{row.peer}: left out", "", ""]
    ratio = row.theirs / row.ours
    target = f"{figure(row.target)}×" + " (missed)" * (ratio < row.target) if row.target else ""
    return [*ours, f"{row.peer}: {duration(row.theirs)}", f"{figure(ratio)}×", target]


def main() -> None:
    known = sorted(
        path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*")
    )
    if unknown := set(sys.argv[1:]) - set(known):
        sys.exit(f"no benchmark {min(unknown)}; there are: {' '.join(known)}")
    print("| task | ours | peer | ratio | target |\n|---|---|---|---|---|")
    left_out = {}
    for name in sys.argv[1:] or known:
        for row in import_module(f"bench_{name}").rows():
            print("|", " | ".join(cells(row)), "|", flush=True)
            if row.peer and row.theirs is None:
                left_out[f"{row.peer} ({name})"] = True
    if left_out:
        print(
            f"\nPeers left out: {', '.join(left_out)}. See docs/benchmarks.md for what they need."
        )


if __name__ == "__main__":
    main()
