"""Ending a round by showing the tiles left in the hands, as players at a real table do."""

from collections.abc import Sequence

from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.scoring import Ending, settled
from dominolab.engine.position import Pile, Position
from dominolab.errors import IllegalSolution, InputError, plural
from dominolab.tiles import Tile


def with_leftover(
    position: Position, leftover: Sequence[Pile | None], before: Position | None
) -> Position:
    """Return the end of a round in which each seat is left with these tiles, with its points.

    If the moves have not ended the round, the tiles must show that it is over: the last player is
    out, or nobody can go on. Earlier draws and passes are not judged again. `before` is the
    position in which the last tile was laid. If that turns out to be going out, it is laid again,
    since it may earn a bonus.
    """
    if not isinstance(position, LinePosition):
        raise InputError(f"{position.rules.name} does not count the tiles that are left over")
    if len(leftover) != len(position.hands) or any(h is None or None in h for h in leftover):
        raise InputError(f"'leftover' must show every tile of all {len(position.hands)} hands")
    if not position.table.links:
        raise IllegalSolution("the round is not over: no tile has been laid")
    hands = tuple(tuple(filter(None, hand or ())) for hand in leftover)
    _check_tiles(position, hands)
    now, result = position._with(hands=hands), position.result
    for seat, hand in enumerate(hands):
        if not hand and not now.rules.play_on and (seat != now.last or not before):
            who = f"seat {now.last} laid last" if before else "nobody has laid one"
            raise IllegalSolution(f"seat {seat} has no tile left, but {who}")
    if isinstance(before, LinePosition) and now._is_out(now.last):
        return _gone_out(now, before)
    if result and result.scored:
        return now
    if result:
        return settled(now, Ending(result.reason, result.blocked))
    for seat, hand in enumerate(hands):
        if tile := now._fitting(hand):
            raise IllegalSolution(f"the round is not over: seat {seat} can lay {tile}")
    if now.counted and now._drawable():
        raise IllegalSolution("the round is not over: there are tiles to draw")
    return settled(now, Ending.block())


def _gone_out(now: LinePosition, before: LinePosition) -> Position:
    """Lay the last tile again, from a hand that holds nothing else."""
    turned, end, alike = now.table.links[-1]
    way = (end, turned.right, not alike) if end else None
    hands = now._hands_with(now.last, (turned.tile,))
    return before._with(hands=hands)._lay(now.last, turned.tile, way)


def _check_tiles(position: LinePosition, hands: Sequence[Sequence[Tile]]) -> None:
    """Check that these hands are what the moves have left, as far as that is known."""
    unseen, shown = set(position.unseen()), set[Tile]()
    for seat, (held, hand) in enumerate(zip(position.hands, hands, strict=True)):
        for tile in hand:
            if tile in shown:
                raise IllegalSolution(f"{tile} is left over twice")
            if tile in position.laid():
                raise IllegalSolution(f"{tile} has been laid, so it is not left over")
            if tile not in held and tile not in unseen:
                raise IllegalSolution(f"seat {seat} can't hold {tile}")
            shown.add(tile)
        if missing := [tile for tile in held if tile and tile not in hand]:
            raise IllegalSolution(f"seat {seat} still holds {missing[0]}")
        if position.counted and len(hand) != len(held):
            raise IllegalSolution(
                f"seat {seat} has {plural(len(held), 'tile')} left, not {len(hand)}"
            )
