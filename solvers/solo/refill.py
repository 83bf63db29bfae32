"""Blind play of Solo 2 with refill, which is a patience with one line and a hand."""

from dataclasses import replace

from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences import moves
from dominolab.puzzles.patiences.rules import Rules
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.search import Deadline
from dominolab.solvers.patiences.blind_hints import advise
from dominolab.solvers.patiences.results import Hint
from dominolab.tiles import Turned


class _SoloRules(Rules):
    def __post_init__(self) -> None:
        """Solo 2 has checked its own rules, and allows larger sets."""


def advise_by_rules(puzzle: Solo2, seed: int, deadline: Deadline) -> Hint[Solo2]:
    rules = _SoloRules(puzzle.name, ("lay",), puzzle.top, lines=1, hand=puzzle.hand_size)
    stock = tuple(Turned(*tile) for tile in puzzle.unseen)
    state = moves.State(hand=puzzle.hand, stock=stock, ends=tuple(sorted(puzzle.ends)))
    found = advise(puzzle, rules, state, seed, deadline)
    return replace(
        found,
        moves=tuple(map(_in_solo, found.moves)),
        choices=tuple(replace(choice, move=_in_solo(choice.move)) for choice in found.choices),
    )


def _in_solo(move: moves.Move) -> Move:
    return Move(move.tiles[0], move.on)
