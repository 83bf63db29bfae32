"""Choosing the reason for a loss.

An *argument* looks at a position, with no search over plays, and returns a sentence if it proves
the loss. It never does so for a position that can be won. Where none holds, the reason is what the
search has seen of the stuck tiles.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from dominolab.errors import SearchLimit, plural
from dominolab.puzzles.patiences.patience import Ending
from dominolab.puzzles.patiences.solo import Solo
from dominolab.solvers.patiences.losses import ends, pairs, rows, solo
from dominolab.solvers.patiences.losses.never import wrong_count
from dominolab.solvers.patiences.losses.stuck import Stuck, say_stuck
from dominolab.solvers.patiences.results import Loss

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.from_rules import Position
    from dominolab.solvers.patiences._search import Search as Kernel

OfTiles: TypeAlias = "Solo | Position"


class LossReason(NamedTuple):
    """The `name` of an argument, and what it says about one position."""

    name: str
    text: str


def explain(position: OfTiles, best: Ending[Any], study: bool, kernel: "Kernel") -> Loss:
    """Say why no play gets past the `best`. With `study`, take the time that a hint has."""
    rules, state = position.rules, position.state
    stuck = []
    with suppress(SearchLimit):
        stuck = [] if rules.may_be_left else list(map(Stuck._make, kernel.stuck(state)))
    if found := argument(position, len(best.moves), study):
        reason = found.text
    elif not (best.moves or position.legal_moves()):
        reason = "there is no legal move"
    elif stuck:
        reason = say_stuck(rules, state, stuck)
    else:
        left = plural(best.to_go + rules.may_be_left, "tile")
        reason = f"every play gets stuck with at least {left} left"
    return Loss(reason, tuple([each.tile for each in stuck]) if stuck else None)


def argument(position: OfTiles, more: int | None, study: bool = False) -> LossReason | None:
    """Return the plainest argument that shows a position to be lost, if any does.

    `more` is the number of moves in the best play, if that is known. Without `study`, the slower
    arguments about a Solo are left out.
    """
    found = (LossReason(name, text) for name, text in attempts(position, more, study) if text)
    return next(found, None)


def why_hopeless(position: OfTiles) -> str | None:
    """Say why a position is lost in whatever order its tiles lie, if a count shows that."""
    if isinstance(position, Solo):
        return position.odd_set
    return wrong_count(position.rules, position.state.tiles, position.state.ends)


def attempts(position: OfTiles, more: int | None, study: bool) -> Iterator[tuple[str, str | None]]:
    """Yield the name of each argument that suits the rules, with its sentence if it holds."""
    rules = position.rules
    yield "wrong count", why_hopeless(position)
    if isinstance(position, Solo):
        yield from solo.attempts(position, more, study)
    elif position.blind and position.hidden:
        return  # the others go by the order of the stock
    elif rules.row:
        yield from rows.attempts(rules, position.state)
    elif ends.is_laid_in_turn(rules):
        yield "too few ends", ends.too_few_ends(rules, position.state)
    elif pairs.goes_in_pairs(rules):
        yield "full hand", pairs.full_hand(rules, position.state)
        yield "buried partners", pairs.buried_partners(rules, position.state)
