"""The types of the `jobs` and `checkpoint` options. They stand apart from the code that acts on
them, so that a solver can name them without loading it."""

from collections.abc import Callable
from os import PathLike
from typing import TYPE_CHECKING, ParamSpec, Protocol, TypeAlias, TypeVar, runtime_checkable

if TYPE_CHECKING:
    from concurrent.futures import Future

P = ParamSpec("P")
T = TypeVar("T")


@runtime_checkable
class Executor(Protocol):
    """The part of `concurrent.futures.Executor` that a run uses."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> "Future[T]": ...


Jobs: TypeAlias = int | Executor | None  # so many threads, any executor, or a thread for each core
CheckpointFile: TypeAlias = str | PathLike[str] | None
