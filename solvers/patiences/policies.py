"""Ways to play without seeing the stock, for where best play is too much to work out."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from dominolab.puzzles.patiences.moves import State, face_down, is_won, options
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.solvers.patiences.pip_odds import goes_by_pips
from dominolab.solvers.patiences.state_search import MAX_POSITIONS, StateSearch
from dominolab.solvers.patiences.unseen import Chances, Waiting, waiting
from dominolab.tiles import Turned

# Play is worked out exactly once the stock, and all that is left, have at most so many tiles.
_ENDGAME, _ENDGAME_TILES = 3, 8


Cost: TypeAlias = Callable[[Rules, State], tuple[int, ...]]


class Policy(NamedTuple):
    """A way to play, in `words`. If it `is_best`, it wins every deal that open play can win.
    `cost` is its rule of thumb for the state after a move, before any tile is drawn."""

    words: str
    wins: Callable[[State, Deadline], bool]
    cost: Cost
    is_best: bool = False


def policy_of(rules: Rules) -> Policy:
    if goes_by_pips(rules):
        return Policy("removing any pair", partial(_play_out, rules, _on_table), _on_table, True)
    if rules.row and not rules.forced:
        words = "drawing every tile before removing any"
        return Policy(words, partial(_draw_all, rules), _most_in_row, True)
    cost: Cost
    if "lay" in rules.moves:
        words, cost = "leaving the ends that the most tiles fit", _misfits
        words = f"laying doubles first, and {words}" if rules.hand > 1 else words
    else:
        words, cost = "keeping the fewest tiles on the table", _on_table
    return Policy(f"{words}, with best play near the end", partial(_play_out, rules, cost), cost)


def _play_out(rules: Rules, cost: Cost, state: State, deadline: Deadline) -> bool:
    """Make the move of least cost. Near the end, make the best one."""
    chances = Chances(rules, deadline, MAX_POSITIONS)

    def rank(after: State) -> tuple[Fraction | int, ...]:
        step = waiting(state, after)
        if len(state.stock) > _ENDGAME or state.size > _ENDGAME_TILES:
            return cost(rules, step.state)
        return (-chances.blind(Waiting(face_down(step.state), step.owed)),)

    while state.stock and (found := [after for _, after in options(rules, state)]):
        deadline.check()
        state = min(found, key=rank) if len(found) > 1 else found[0]
    return is_won(rules, state) or StateSearch(rules, deadline).can_win(state)


def _misfits(rules: Rules, state: State) -> tuple[int, ...]:
    """Count the doubles in the hand, then its tiles that fit no end, then all that fit none."""
    is_misfit = set(state.ends).isdisjoint
    doubles = sum(tile.is_double for tile in state.hand)
    return doubles, sum(map(is_misfit, state.hand)), sum(map(is_misfit, state.tiles))


def _most_in_row(rules: Rules, state: State) -> tuple[int, ...]:
    return (-len(state.row),)


def _on_table(rules: Rules, state: State) -> tuple[int, ...]:
    """Count the fewest tiles on the table that removals from the row can leave without a draw."""
    return (_shortest(rules, state.row) if rules.row else state.size - len(state.stock),)


@lru_cache(maxsize=10_000)
def _shortest(rules: Rules, row: tuple[Turned, ...]) -> int:
    shorter = (_shortest(rules, after.row) for _, after in options(rules, State(row=row)))
    return min(shorter, default=len(row))


def _draw_all(rules: Rules, state: State, deadline: Deadline) -> bool:
    row = (*state.row, *state.stock)
    if rules.moves == ("remove-between",) and not rules.may_be_left:
        return _can_clear(row)
    return StateSearch(rules, deadline).can_win(State(row=row))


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
