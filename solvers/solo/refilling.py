"""Blind play of Solo 2 with refill, which is a patience with one line and a hand."""

from dominolab.puzzles.patiences.moves import State
from dominolab.puzzles.patiences.rules import Rules
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.search import Deadline
from dominolab.solvers.patiences.blind_hints import Advice, advise
from dominolab.tiles import Turned


class _SoloRules(Rules):
    def __post_init__(self) -> None:
        """Solo 2 has checked its own rules, and allows larger sets."""


def best_move(puzzle: Solo2, deadline: Deadline) -> Advice:
    rules = _SoloRules(puzzle.name, ("lay",), puzzle.top, lines=1, hand=puzzle.hand_size)
    stock = tuple(Turned(*tile) for tile in puzzle.unseen)
    state = State(hand=puzzle.hand, stock=stock, ends=tuple(sorted(puzzle.ends)))
    return advise(rules, state, 0, deadline)
