"""Exact chances over every order of the stock, for any rules.

A *face-down* state has its stock sorted, so nothing that starts from one can depend on the real
order. Chances are counted in *orders*: the ways for the stock to lie, with the directions of its
tiles where the rules care about those.
"""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from math import factorial
from typing import NamedTuple

from dominolab.puzzles.patiences.moves import State, is_won, options, tidied
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.tiles import Turned


class TooLarge(Exception):
    """An exact method would need more positions than it was allowed."""


class Waiting(NamedTuple):
    """A face-down state after a move, before the `owed` tiles that it draws are turned up."""

    state: State
    owed: int


def waiting(before: State, after: State) -> Waiting:
    """Put back the tiles that a move drew from the stock of `before`."""
    if owed := len(before.stock) - len(after.stock):
        after = after._replace(hand=after.hand[:-owed], row=after.row[:-owed], stock=before.stock)
    return Waiting(tidied(after), owed)


def directions(rules: Rules, tile: Turned) -> tuple[Turned, ...]:
    return (tile, Turned(tile.right, tile.left)) if rules.has_direction else (tile,)


class Chances:
    """The chance that best play wins. It remembers at most `most` positions."""

    def __init__(self, rules: Rules, deadline: Deadline, most: int) -> None:
        self._rules, self._deadline, self._most = rules, deadline, most
        self._blind: dict[Waiting, int] = {}
        self._open: dict[frozenset[Waiting], int] = {}
        self._ahead: dict[Waiting, frozenset[Waiting] | None] = {}

    def blind(self, start: Waiting) -> Fraction:
        """Return the chance when each move is chosen before the next tile is seen."""
        return Fraction(self._blind_wins(start), self._orders(len(start.state.stock)))

    def open(self, state: State) -> Fraction:
        """Return the chance that the stock lies in an order that some play wins."""
        size = len(state.stock)
        return Fraction(self._open_wins([Waiting(state, 0)], size), self._orders(size))

    def _blind_wins(self, now: Waiting) -> int:
        if (wins := self._blind.get(now)) is None:
            self._check_limits()
            wins, orders = 0, self._orders(len(now.state.stock))
            if now.owed:
                (like,) = self._renumbered([now])
                if (wins := self._blind.get(like)) is None:
                    after_draws = (self._turn_up(like, *each) for each in self._draws(like))
                    wins = self._blind[like] = sum(map(self._blind_wins, after_draws))
            elif is_won(self._rules, now.state):
                wins = orders
            else:
                for _, after in options(self._rules, now.state):
                    if (wins := max(wins, self._blind_wins(waiting(now.state, after)))) == orders:
                        break
            self._blind[now] = wins
        return wins

    def _open_wins(self, reached: Iterable[Waiting], unseen: int) -> int:
        """Follow all plays at once, as the set of states that they reach with the same draws."""
        plays: frozenset[Waiting] = frozenset()
        for each in reached:
            if (ahead := self._until_draw(each)) is None:
                return self._orders(unseen)
            plays |= ahead
        plays = self._renumbered(plays)
        if plays and plays not in self._open:
            self._check_limits()
            self._open[plays] = sum(
                self._open_wins([self._turn_up(each, *draw) for each in plays], unseen - 1)
                for draw in self._draws(next(iter(plays)))
            )
        return self._open.get(plays, 0)

    def _until_draw(self, now: Waiting) -> frozenset[Waiting] | None:
        """Return the states in which play next waits for a tile, or None if it can win first."""
        if now.owed:
            return frozenset([now])
        if now not in self._ahead:
            self._check_limits()
            found: frozenset[Waiting] | None = frozenset()
            for _, after in options(self._rules, now.state):
                ahead = self._until_draw(waiting(now.state, after))
                if found is None or ahead is None:
                    found = None
                    break
                found |= ahead
            self._ahead[now] = None if is_won(self._rules, now.state) else found
        return self._ahead[now]

    def _renumbered(self, plays: Collection[Waiting]) -> frozenset[Waiting]:
        """Sort the numbers by where they stand in the rows, so that states alike but for their
        numbers are searched once. Moves in a row ask only whether numbers are equal."""
        if not self._rules.row or not plays:
            return frozenset(plays)
        stock = next(iter(plays)).state.stock

        def places(number: int) -> tuple[list[list[bool]], int]:
            rows = sorted([number in tile for tile in each.state.row] for each in plays)
            return rows, sum(tile.count(number) for tile in stock)

        new = {old: at for at, old in enumerate(sorted(range(self._rules.top + 1), key=places))}

        def turned(tiles: Iterable[Turned], keeps_direction: bool) -> Iterator[Turned]:
            for left, right in tiles:
                a, b = new[left], new[right]
                yield Turned(a, b) if keeps_direction or a < b else Turned(b, a)

        stock, keeps = tuple(sorted(turned(stock, False))), self._rules.has_direction
        return frozenset(
            Waiting(State(row=tuple(turned(state.row, keeps)), stock=stock), owed)
            for state, owed in plays
        )

    def _draws(self, now: Waiting) -> Iterator[tuple[int, Turned]]:
        for at, tile in enumerate(now.state.stock):
            yield from ((at, turned) for turned in directions(self._rules, tile))

    def _turn_up(self, now: Waiting, at: int, turned: Turned) -> Waiting:
        piles, reserve, hand, row, stock, ends, *_ = now.state
        if self._rules.row:
            row = (*row, turned)
        else:
            hand = tuple(sorted((*hand, turned.tile)))
        return Waiting(
            State(piles, reserve, hand, row, stock[:at] + stock[at + 1 :], ends), now.owed - 1
        )

    def _orders(self, unseen: int) -> int:
        return factorial(unseen) << (unseen if self._rules.has_direction else 0)

    def _check_limits(self) -> None:
        self._deadline.check()
        if len(self._blind) + len(self._open) + len(self._ahead) > self._most:
            raise TooLarge
