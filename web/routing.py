"""Routes as data: each is a path and a plain function, which knows nothing of HTTP."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

Slowness: TypeAlias = bool | Callable[[Any], bool]  # always, never, or for some bodies


class Route(NamedTuple):
    """A `slow` route may search for seconds. Only a `public` one is promised to other programs."""

    method: Literal["GET", "POST"]
    path: str
    function: Callable[..., Any]
    slow: Slowness
    public: bool


class Router:
    """The routes of one module. Its decorators leave their functions as they are."""

    def __init__(self) -> None:
        self.routes: list[Route] = []

    def get(self, path: str, *, slow: bool = False, public: bool = False) -> Callable[[F], F]:
        """Add a function of no arguments, whose answer never changes."""
        return self._adder("GET", path, slow, public)

    def post(self, path: str, *, slow: Slowness = False, public: bool = False) -> Callable[[F], F]:
        """Add a function whose one argument, `body`, is a model of the request."""
        return self._adder("POST", path, slow, public)

    def _adder(
        self, method: Literal["GET", "POST"], path: str, slow: Slowness, public: bool
    ) -> Callable[[F], F]:
        def add(function: F) -> F:
            self.routes.append(Route(method, path, function, slow, public))
            return function

        return add
