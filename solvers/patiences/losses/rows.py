"""Why a game is lost in which tiles leave a row that closes up."""

from collections.abc import Iterator, Sequence

from dominolab.bits import members, set_of
from dominolab.errors import listing
from dominolab.puzzles.patiences.moves import State
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.tiles import Turned


class _Row:
    """The removals that a row and its stock allow, if none is ever forced.

    Places count from 1, with a wall before the first and after the last. A set of them is an int.
    """

    def __init__(self, rules: Rules, state: State) -> None:
        from dominolab.solvers.patiences._search import Search

        self.tiles = (*state.row, *state.stock)
        self.places = range(1, len(self.tiles) + 1)
        self.partners = {at: _partners(rules, self.tiles, at - 1) for at in self.places}
        # For each place, the later ones that it can come next to.
        meets = [later << 1 for later in Search(rules, Deadline(None)).neighbours(state)]
        having = [
            set_of(at for at in self.places if number in self[at])
            for number in range(rules.top + 1)
        ]
        self.lasts = {}  # for each place, the last of each two or three that it can be the first of
        self.removable = 0
        for at in self.places:
            lasts = meets[at] & self.partners[at]
            low, high = (having[half] * ("remove-between" in rules.moves) for half in self[at])
            for middle in members(meets[at] & (1 << self.places.stop) - 1) if low else ():
                self.removable |= bool(meets[middle] & (low | high)) << middle
                lasts |= meets[middle] & (low * (low >> middle & 1) | high * (high >> middle & 1))
            self.lasts[at] = lasts
            self.removable |= lasts | bool(lasts) << at

    def __getitem__(self, place: int) -> Turned:
        return self.tiles[place - 1]


def attempts(rules: Rules, state: State) -> Iterator[tuple[str, str | None]]:
    row = _Row(rules, state)
    yield "no partner", no_partner(rules, row)
    yield "overlap", None if rules.may_be_left else overlap(row)


def no_partner(rules: Rules, row: _Row) -> str | None:
    """More tiles than a win may leave can never meet the tiles that would remove them."""
    lonely = [at for at in row.places if not row.removable >> at & 1]
    if len(lonely) <= rules.may_be_left:
        return None
    if rules.may_be_left or ("remove-between" in rules.moves and rules.has_direction):
        names = listing((row[at] for at in lonely[: rules.may_be_left + 1]), 55, "or")
        return f"no removal can ever be made with {names}"
    tile = row[at := lonely[0]]
    if "remove-between" in rules.moves:
        if 1 < at < len(row.tiles):
            return f"{tile} can never come between two tiles that share a number"
        return (
            f"{tile} is the {'first' if at == 1 else 'last'} tile, so it can go only as one of "
            "three with a number in common, and no two such tiles can come next to it"
        )
    if not (partners := members(row.partners[at])):
        return f"{tile} has no partner in the row"
    odd = "an odd number of tiles lie between it and"
    if not (even := [row[other] for other in partners if (other - at) % 2]):
        return f"{tile} can never meet a partner, as {odd} each"
    why = f"the tiles between it and {listing(even, 13, 'or')} can't all be removed"
    why += f", and {odd} any other" if len(even) < len(partners) else ""
    return f"{tile} can never meet a partner, as {why}"


def overlap(row: _Row) -> str | None:
    """The first tile and the last can each go, but only by clearing parts of the row that meet."""
    last = len(row.tiles)
    reaches = members(row.lasts.get(1, 0))
    starts = [at for at in row.places if row.lasts[at] >> last & 1]
    if not (reaches and starts) or last in reaches or reaches[0] < starts[-1]:
        return None
    return (
        f"the first tile, {row[1]}, can't go without all up to {row[reaches[0]]}, nor the last, "
        f"{row[last]}, without all back to {row[starts[-1]]}, and no play clears both parts"
    )


def _partners(rules: Rules, tiles: Sequence[Turned], index: int) -> int:
    """Return the places of the tiles that would go in a pair with one, if they were next to it."""
    alike, touching = "remove-alike" in rules.moves, "remove-touching" in rules.moves
    left, right = tiles[index]
    return sum(
        2 << at
        for at, (a, b) in enumerate(tiles)
        if at != index
        and (
            (alike and (a == left or b == right))
            or (touching and (a == right if at > index else b == left))
        )
    )
