"""Ways to play without seeing the stock, for where best play is too much to work out."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from dominolab.puzzles.patiences.moves import State, is_won, options
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.solvers.patiences.pip_odds import goes_by_pips
from dominolab.solvers.patiences.search import MAX_POSITIONS, Search
from dominolab.solvers.patiences.unseen import Chances, Waiting, face_down, waiting
from dominolab.tiles import Turned

# Play is worked out exactly once the stock, and all that is left, have at most so many tiles.
_ENDGAME, _ENDGAME_TILES = 3, 8


class Policy(NamedTuple):
    """A way to play, in `words`. If it `is_best`, it wins every deal that open play can win."""

    words: str
    wins: Callable[[State, Deadline], bool]
    is_best: bool = False


def policy_of(rules: Rules) -> Policy:
    if goes_by_pips(rules):
        return Policy("removing any pair", partial(_play_out, rules, _tiles_left), True)
    if rules.row and not rules.forced:
        return Policy("drawing every tile before removing any", partial(_draw_all, rules), True)
    if "lay" in rules.moves:
        words, cost = "leaving the ends that the most tiles fit", _misfits
    else:
        words, cost = "keeping the fewest tiles on the table", _tiles_left
    return Policy(f"{words}, with best play near the end", partial(_play_out, rules, cost))


def _play_out(
    rules: Rules, cost: Callable[[Rules, State], int], state: State, deadline: Deadline
) -> bool:
    """Make the move of least cost, judged before it draws. Near the end, make the best one."""
    chances = Chances(rules, deadline, MAX_POSITIONS)

    def rank(after: State) -> Fraction | int:
        step = waiting(state, after)
        if len(state.stock) > _ENDGAME or state.size > _ENDGAME_TILES:
            return cost(rules, step.state)
        return -chances.blind(Waiting(face_down(step.state), step.owed))

    while state.stock and (found := [after for _, after in options(rules, state)]):
        deadline.check()
        state = min(found, key=rank) if len(found) > 1 else found[0]
    return is_won(rules, state) or Search(rules, deadline).can_win(state)


def _misfits(rules: Rules, state: State) -> int:
    ends = set(state.ends)
    return sum(map(ends.isdisjoint, state.tiles))


def _tiles_left(rules: Rules, state: State) -> int:
    """Count the fewest tiles on the table that removals from the row can leave without a draw."""
    if not rules.row:
        return state.size - len(state.stock)
    return _shortest(rules, state.row)


@lru_cache(maxsize=10_000)
def _shortest(rules: Rules, row: tuple[Turned, ...]) -> int:
    shorter = (_shortest(rules, after.row) for _, after in options(rules, State(row=row)))
    return min(shorter, default=len(row))


def _draw_all(rules: Rules, state: State, deadline: Deadline) -> bool:
    row = (*state.row, *state.stock)
    if rules.moves == ("remove-between",) and not rules.may_be_left:
        return _can_clear(row)
    return Search(rules, deadline).can_win(State(row=row))


def _can_clear(row: Sequence[Turned]) -> bool:
    """Tell whether removing middles and threes can empty a row.

    `meets[i]` has a bit for each tile that can become the next after tile i. The last removal
    between two tiles is of one tile, if they share a number, or else of three.
    """
    size = len(row)
    places = {n: [at for at in range(size) if n in row[at]] for tile in row for n in tile}
    having = {number: sum(1 << at for at in places[number]) for number in places}
    meets, past_three = [0] * size, [0] * size

    def met(first: int, sharing: int) -> int:
        found = 1 << first
        for at in range(first, size):
            if found >> at & 1:
                found |= meets[at] & sharing | past_three[at]
        return found

    for at in reversed(range(size)):
        meets[at] = met(at + 1, having[row[at].left] | having[row[at].right])
        for number in row[at]:
            seconds, thirds = meets[at], 0
            for other in places[number]:
                thirds |= meets[other] if seconds >> other & 1 else 0
                past_three[at] |= meets[other] if thirds >> other & 1 else 0
    return bool(met(0, 0) >> size)
