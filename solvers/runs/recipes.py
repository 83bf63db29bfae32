"""`generate` and `generate_many`, written once. A puzzle supplies only its recipe."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from inspect import Parameter, getdoc, signature
from typing import Generic, ParamSpec, Protocol, TypeAlias, TypeVar, cast, get_args

from dominolab.arguments import checked
from dominolab.json_input import Record
from dominolab.search import Deadline
from dominolab.solvers.runs.options import CheckpointFile, Jobs

Options = ParamSpec("Options")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

# Given a recipe, a seed and a range of numbers: yield each number that gives a puzzle, with it.
Find: TypeAlias = Callable[["Recipe[T]", int, range, Deadline], Iterator[tuple[int, T]]]


@dataclass(frozen=True)
class Recipe(Generic[T]):
    """How to make one kind of puzzle.

    `attempt` takes a Random, a Deadline and the `settings`, and returns a `result` or None. It is
    called up to `tries` times for each puzzle, and must pickle. A patience picks among numbered
    deals instead: its `find` calls `attempt` with a deal number in place of the Random.

    Checkpoints store `command` and `settings`, so those must stay the same in every release.
    """

    command: str
    result: type[T]
    attempt: Callable[..., T | None]
    settings: Mapping[str, object]
    tries: int = 1
    find: Find[T] | None = None
    restore: Callable[[Record], T] | None = None  # if the type of `result` can't read its JSON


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


def generators(
    recipe: Callable[Options, Recipe[T]],
) -> tuple[Generate[Options, T], GenerateMany[Options, T]]:
    """Return `generate` and `generate_many` for the module of `recipe`.

    `recipe` takes the puzzle's own options as keywords, and refuses those that can't be met. Both
    functions show these options in their signatures, and start with the docstring of `recipe`.
    """
    recipe_for: Callable[..., Recipe[T]] = recipe

    def generate(*, seed: int | None = None, timeout: float | None = None, **options: object) -> T:
        """Return one such puzzle: the first that `generate_many` yields for the same seed."""
        return next(
            generate_many(1, seed=seed, jobs=1, timeout=timeout, checkpoint=None, **options)
        )

    def generate_many(
        count: int,
        *,
        seed: int | None = None,
        jobs: Jobs = None,
        timeout: float | None = None,
        checkpoint: CheckpointFile = None,
        **options: object,
    ) -> Iterator[T]:
        """Check the arguments at once, then yield `count` such puzzles lazily. A seed gives the
        same puzzles in the same order, whatever the `jobs`."""
        from dominolab.solvers.runs.generation import make_many

        return make_many(recipe_for(**options), count, seed, jobs, timeout, checkpoint)

    return (
        cast("Generate[Options, T]", _with_options_of(recipe, generate)),
        cast("GenerateMany[Options, T]", _with_options_of(recipe, generate_many)),
    )


def _with_options_of(
    recipe: Callable[..., object], function: Callable[..., object]
) -> Callable[..., object]:
    """Return `function` as a member of the recipe's module, with the recipe's parameters in place
    of its `**options`, and with its arguments checked."""
    shared, own = signature(function), signature(recipe)
    parameters = [*own.parameters.values(), *shared.parameters.values()]
    named = [each for each in parameters if each.kind is not Parameter.VAR_KEYWORD]
    result, returned = get_args(own.return_annotation)[0], shared.return_annotation
    whole = shared.replace(
        parameters=sorted(named, key=lambda each: each.kind),
        return_annotation=result if isinstance(returned, TypeVar) else returned[result],
    )

    def public(*args: object, **options: object) -> object:
        whole.bind(*args, **options)  # raises the TypeError for an unknown keyword
        return function(*args, **options)

    public.__name__ = public.__qualname__ = function.__name__
    public.__module__ = recipe.__module__
    public.__doc__ = "\n\n".join(getdoc(each) or "" for each in (recipe, function))
    public.__annotations__ = {name: each.annotation for name, each in whole.parameters.items()}
    public.__annotations__["return"] = whole.return_annotation
    vars(public)["__signature__"] = whole
    return checked(public)
