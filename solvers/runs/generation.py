"""Running a recipe many times. Each puzzle depends only on the seed and its own number, so the
puzzles are the same whichever workers make them."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import SupportsIndex, TypeVar, cast

from dominolab.errors import DominoError, SearchLimit, in_range
from dominolab.json_input import Record
from dominolab.json_output import to_json
from dominolab.sampling import seed_or_random
from dominolab.search import Deadline
from dominolab.solvers.runs.chunks import run_chunks, workers_for
from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.solvers.runs.progress import progress_of
from dominolab.solvers.runs.recipes import Find, Recipe

MAX_COUNT = 2**63 - 1
GIVE_UP_AFTER = 20.0  # seconds that `find` may go without a puzzle, if there is no timeout

_PAUSE = 5.0  # the most seconds that one chunk counts for; more may be Ctrl-Z, or a laptop asleep

T = TypeVar("T")


def make_many(
    recipe: Recipe[T],
    count: int,
    seed: int | None,
    jobs: Jobs,
    timeout: float | None,
    checkpoint: CheckpointFile,
) -> Iterator[T]:
    """Yield `count` puzzles, first those in the checkpoint. Each number from 0 gives one puzzle,
    unless the recipe has a `find`, which skips most numbers."""
    settings = {name: _plain(value) for name, value in recipe.settings.items()}
    recipe, find = replace(recipe, settings=settings), recipe.find
    count, deadline = in_range("the count", count, 1, MAX_COUNT), Deadline(timeout)
    end = MAX_COUNT if find else count
    workers, own_seed = workers_for(jobs, end), seed_or_random(seed)
    run = {"command": recipe.command, **recipe.settings, "count": count}
    run["seed"] = None if seed is None else own_seed
    give_up_after = GIVE_UP_AFTER if find and timeout is None else float("inf")

    def made() -> Generator[T | None, None, None]:
        progress = progress_of(checkpoint, run, next=0, made=0)
        if progress.run["seed"] is None:
            progress.run = {**progress.run, "seed": own_seed}
        sent = replace(recipe, restore=None)  # only this process restores, so that need not pickle
        work = partial(_gather, find or _make_each, sent, progress.run["seed"])
        done, start = progress.state["made"], progress.state["next"]
        chunks = run_chunks(work, range(start, end if done < count else start), workers, deadline)
        with progress, closing(chunks):
            yield None
            stored = cast("Iterator[Record]", progress.results())
            yield from map(recipe.restore or (lambda record: recipe.result(**record)), stored)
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
                if in_vain > give_up_after:
                    raise SearchLimit(
                        f"no such deal turned up in {give_up_after:g} s, so with these rules they "
                        "are rare or there are none; a timeout sets how long to look"
                    )

    puzzles = made()
    next(puzzles)  # opens the checkpoint, so that a wrong one is refused at once
    return cast("Iterator[T]", puzzles)


def _plain(value: object) -> object:
    """Turn one of numpy's integers into an int, and leave any other value as it is."""
    return int(value) if isinstance(value, SupportsIndex) and not isinstance(value, int) else value


def _gather(
    find: Find[T], recipe: Recipe[T], seed: int, chunk: range, deadline: Deadline
) -> tuple[list[tuple[int, T]], DominoError | None]:
    """Return a chunk's puzzles, and the error that cut it short, if any. Raising the error would
    lose the puzzles before it, and the output would depend on where the chunk began."""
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
