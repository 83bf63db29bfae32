"""Making many puzzles, each from a number of its own, so that any workers give the same."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from dominolab.errors import DominoError, SearchLimit, in_range
from dominolab.results import to_json
from dominolab.search import Deadline
from dominolab.solvers.runs.chunks import Jobs, run_chunks, settle_jobs
from dominolab.solvers.runs.progress import CheckpointFile, Progress
from dominolab.solvers.runs.sampling import seed_or_random
from dominolab.solvers.runs.stored import from_json

MAX_COUNT = 2**63 - 1
PATIENCE = 20.0  # seconds without a find, after which an open-ended search with no timeout ends

_PAUSE = 5.0  # seconds; a longer wait for one chunk may be Ctrl-Z, or a laptop asleep

T = TypeVar("T")


class Recipe(NamedTuple, Generic[T]):
    """`attempt` takes a Random (or a deal number), a Deadline and the `settings`, and returns a
    `result` or None. It is a module's own function, so that it pickles. Checkpoints keep `command`
    and `settings`, so those stay the same in every release."""

    command: str
    result: type[T]
    attempt: Callable[..., T | None]
    settings: dict[str, Any]
    tries: int = 1


Find: TypeAlias = Callable[[Recipe[T], int, range, Deadline], Iterator[tuple[int, T]]]


def make_many(
    recipe: Recipe[T],
    count: int,
    seed: int | None,
    jobs: Jobs,
    timeout: float | None,
    checkpoint: CheckpointFile,
    find: Find[T] | None = None,
) -> Iterator[T]:
    """Yield `count` puzzles, one for each number from 0. Or else `find` goes through a range of
    those numbers, and yields the few that give a puzzle, each with its puzzle."""
    plain = {k: int(v) for k, v in recipe.settings.items() if hasattr(v, "dtype")}  # numpy's
    recipe = recipe._replace(settings=recipe.settings | plain)
    count, deadline = in_range("the count", count, 1, MAX_COUNT), Deadline(timeout)
    end = MAX_COUNT if find else count
    workers, own_seed = settle_jobs(jobs, end), seed_or_random(seed)
    run = {"command": recipe.command, **recipe.settings, "count": count}
    run["seed"] = None if seed is None else own_seed
    patience = PATIENCE if find and timeout is None else float("inf")

    def made() -> Generator[T | None, None, None]:
        progress = Progress.of(checkpoint, run, next=0, made=0)
        if progress.run["seed"] is None:
            progress.run = {**progress.run, "seed": own_seed}
        work = partial(_gather, find or _make_each, recipe, progress.run["seed"])
        done, start = progress.state["made"], progress.state["next"]
        chunks = run_chunks(work, range(start, end * (done < count)), workers, deadline)
        with progress, closing(chunks):
            yield None
            yield from (from_json(recipe.result, record) for record in progress.results())
            before, in_vain = deadline.elapsed(), 0.0
            for chunk, (finds, error) in chunks:
                fresh, reached = [each for _, each in finds[: count - done]], chunk.stop
                if error:
                    reached = finds[-1][0] + 1 if finds else chunk.start
                done += len(fresh)
                progress.advance({"next": reached, "made": done}, map(to_json, fresh))
                yield from fresh
                if done == count:
                    return
                if error:
                    raise error
                now = deadline.elapsed()
                before, in_vain = now, 0 if fresh else in_vain + min(now - before, _PAUSE)
                if in_vain > patience:
                    raise SearchLimit(
                        f"no such deal turned up in {patience:g} s, so with these rules they are "
                        "rare or there are none; a timeout sets how long to look"
                    )

    puzzles = made()
    next(puzzles)  # opens the checkpoint, so that a wrong one is refused at once
    return cast("Iterator[T]", puzzles)


def _gather(
    find: Find[T], recipe: Recipe[T], seed: int, chunk: range, deadline: Deadline
) -> tuple[list[tuple[int, T]], DominoError | None]:
    """An error keeps the puzzles before it, or those would depend on where the chunk began."""
    finds = []
    try:
        for each in find(recipe, seed, chunk, deadline):
            finds.append(each)
    except DominoError as error:
        return finds, error
    return finds, None


def _make_each(
    recipe: Recipe[T], seed: int, chunk: range, deadline: Deadline
) -> Iterator[tuple[int, T]]:
    from random import Random

    for index in chunk:
        rng = Random(seed << 64 | index)
        for _ in range(recipe.tries):
            deadline.check()
            if (made := recipe.attempt(rng, deadline, **recipe.settings)) is not None:
                yield index, made
                break
        else:
            cause = "it is rare here, or there is none"
            raise SearchLimit(f"{recipe.tries:,} tries made no such puzzle: {cause}")
