"""`generate` and `generate_many`, written once. A puzzle supplies only its recipe."""

from collections.abc import Callable, Iterator
from typing import ParamSpec, Protocol, TypeVar, cast

from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.solvers.runs.recipes import Recipe

Options = ParamSpec("Options")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


# All but `count` are keyword-only in these two. A ParamSpec allows no keyword-only parameter
# beside it, so the shared ones are written before it.
class Generate(Protocol[Options, T_co]):
    def __call__(
        self,
        seed: int | None = None,
        timeout: float | None = None,
        *args: Options.args,
        **options: Options.kwargs,
    ) -> T_co: ...


class GenerateMany(Protocol[Options, T_co]):
    def __call__(
        self,
        count: int,
        seed: int | None = None,
        jobs: Jobs = None,
        timeout: float | None = None,
        checkpoint: CheckpointFile = None,
        *args: Options.args,
        **options: Options.kwargs,
    ) -> Iterator[T_co]: ...


def follow(
    recipe: Recipe[T],
    count: int,
    *,
    seed: int | None = None,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
) -> Iterator[T]:
    """Check the arguments at once, then yield `count` puzzles lazily."""
    # The runner is slow to import, and most commands make no puzzle.
    from dominolab.solvers.runs.generation import make_many

    return make_many(recipe, count, seed, jobs, timeout, checkpoint)


def generators(
    recipe: Callable[Options, Recipe[T]],
) -> tuple[Generate[Options, T], GenerateMany[Options, T]]:
    """Return `generate` and `generate_many` for the module of `recipe`, which takes the puzzle's
    own options as keywords, and refuses those that can't be met."""
    recipe_for: Callable[..., Recipe[T]] = recipe

    def generate(*, seed: int | None = None, timeout: float | None = None, **options: object) -> T:
        """Return one fresh puzzle: the first that `generate_many` yields for the same seed. The
        `options` are those of this module's `recipe`."""
        return next(follow(recipe_for(**options), 1, seed=seed, jobs=1, timeout=timeout))

    def generate_many(
        count: int,
        *,
        seed: int | None = None,
        jobs: Jobs = None,
        timeout: float | None = None,
        checkpoint: CheckpointFile = None,
        **options: object,
    ) -> Iterator[T]:
        """Check the arguments at once, then yield `count` fresh puzzles lazily. A seed gives the
        same puzzles in the same order, whatever the `jobs`. The `options` are those of this
        module's `recipe`."""
        chosen = recipe_for(**options)
        return follow(chosen, count, seed=seed, jobs=jobs, timeout=timeout, checkpoint=checkpoint)

    for function in generate, generate_many:  # pickle finds a function by its module and name
        function.__module__, function.__qualname__ = recipe.__module__, function.__name__
    return cast("Generate[Options, T]", generate), cast("GenerateMany[Options, T]", generate_many)
