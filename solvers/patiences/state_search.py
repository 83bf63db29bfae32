"""The general search, which serves any rules that are data. Each shortcut must agree with it."""

from fractions import Fraction

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.moves import Move, State, is_won, options, tidied
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.solvers.patiences.row_counts import count_row, is_paired_row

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
            return count_row(self._rules, state, self._check_limits)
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
