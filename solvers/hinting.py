"""What all hints share: a time limit, and keeping what was found when it runs out."""

from collections.abc import Iterable
from typing import TypeVar

from dominolab.errors import SearchLimit
from dominolab.search import Deadline

T = TypeVar("T")

HINT_TIME = 5.0  # seconds, unless the caller gives another timeout


def share_of(deadline: Deadline, share: float) -> Deadline:
    """Return an earlier deadline for the best method, which leaves time for a rougher one."""
    left = deadline.left()
    return deadline if left is None else Deadline(left * share)


def until_limit(results: Iterable[T]) -> tuple[tuple[T, ...], str | None]:
    """Return the results that were found, and the words of any limit that cut them short."""
    found = []
    try:
        for result in results:
            found.append(result)
    except SearchLimit as limit:
        return tuple(found), str(limit)
    return tuple(found), None
