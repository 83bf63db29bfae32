"""The general search, which serves any rules that are data. Each shortcut must agree with it."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.moves import Move, State, is_won, options, tidied
from dominolab.puzzles.patiences.rules import ALL, Rules
from dominolab.search import Deadline

MAX_POSITIONS = 500_000


class StateSearch:
    """A depth-first search with the order of the stock known. It remembers what it has settled,
    so one serves all the positions of a game. A limit raises SearchLimit."""

    def __init__(self, rules: Rules, deadline: Deadline, most: int = MAX_POSITIONS) -> None:
        self._rules, self._deadline, self._most = rules, deadline, most
        self.settled: dict[State, int] = {}  # the fewest tiles that play leaves from each
        self._counts: dict[State, tuple[int, Fraction]] = {}

    def can_win(self, state: State) -> bool:
        return self.fewest_left(state) <= self._rules.may_be_left

    def fewest_left(self, state: State) -> int:
        """Return the fewest tiles that play can leave, or as few as some win leaves."""
        if (fewest := self.settled.get(state := tidied(state))) is None:
            self._check_limits()
            fewest = state.size
            for _, after in options(self._rules, state):
                fewest = min(fewest, self.fewest_left(after))
                if fewest <= self._rules.may_be_left:
                    break
            self.settled[state] = fewest
        return fewest

    def best_play(self, state: State) -> list[Move]:
        """Return a win, or else the moves that leave the fewest tiles."""
        goal, moves = max(self.fewest_left(state), self._rules.may_be_left), []
        while found := options(self._rules, state):
            move, state = next(each for each in found if self.fewest_left(each[1]) <= goal)
            moves.append(move)
        return moves

    def count(self, state: State) -> tuple[int, Fraction]:
        """Return the number of winning plays, and the chance that random legal moves win."""
        if is_won(self._rules, state):
            return 1, Fraction(1)
        if is_paired_row(self._rules):
            return _count_row(self._rules, state, self._check_limits)
        if (state := tidied(state)) not in self._counts:
            self._check_limits()
            counts = [self.count(after) for _, after in options(self._rules, state)]
            chance = sum((chance for _, chance in counts if chance), Fraction())
            self._counts[state] = sum(wins for wins, _ in counts), chance / max(len(counts), 1)
        return self._counts[state]

    def _check_limits(self, others: int = 0) -> None:
        self._deadline.check()
        if len(self.settled) + len(self._counts) + others > self._most:
            raise SearchLimit(f"the search would need more than {self._most:,} positions")


def is_paired_row(rules: Rules) -> bool:
    """Tell whether a row that is all dealt loses neighbours in pairs, as in Sultan and Grace."""
    return rules.row == ALL and "remove-between" not in rules.moves


def _count_row(rules: Rules, state: State, check: Callable[[int], None]) -> tuple[int, Fraction]:
    """Return the number of winning plays, and the chance that random legal moves win. `check` is
    told how many rows are known, and may raise. A row is held as bytes, one for each tile, which
    is far quicker than a State."""
    alike, touching = "remove-alike" in rules.moves, "remove-touching" in rules.moves
    pairs = [
        [
            (alike and (a.left == b.left or a.right == b.right)) or (touching and a.right == b.left)
            for b in state.row
        ]
        for a in state.row
    ]
    # Chances are whole numbers of 1/whole: each move divides by less than the length of the row.
    whole = lcm(*range(1, len(state.row))) ** (len(state.row) // 2)
    known: dict[bytes, tuple[int, int]] = {}
    may_be_left = rules.may_be_left

    def count(row: bytes) -> tuple[int, int]:
        if len(row) <= may_be_left:
            return 1, whole
        check(len(known))
        wins = chance = moves = 0
        for at in range(len(row) - 1):
            if pairs[row[at]][row[at + 1]]:
                rest = row[:at] + row[at + 2 :]
                more, share = known.get(rest) or count(rest)
                wins, chance, moves = wins + more, chance + share, moves + 1
        known[row] = wins, chance // max(moves, 1)
        return known[row]

    wins, chance = count(bytes(range(len(state.row))))
    return wins, Fraction(chance, whole)
