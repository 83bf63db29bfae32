"""What-ifs: suppose something, and follow the other techniques to a contradiction."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from dominolab.bits import members
from dominolab.search import Deadline
from dominolab.solvers.pips.logic.arguments import (
    WEIGHTS,
    Argument,
    Inference,
    argued,
    cut_down,
    deductions,
)
from dominolab.solvers.pips.logic.notes import Finding, Notes, Way
from dominolab.solvers.pips.logic.techniques import rivals

LEVEL = 4


class EitherWay(NamedTuple):
    """Suppose the first of the two ways that are left to a cell, or else to a tile."""

    way: Way
    cell: int | None = None

    def outcomes(self, notes: Notes) -> tuple[Finding, Finding] | None:
        tile = notes.setting.tile_of[self.way.turn]
        ways = notes.ways_of(tile) if self.cell is None else notes.ways_at(self.cell)
        if len(ways) != 2 or self.way not in ways:
            return None
        return Finding(laid=self.way), Finding(laid=ways[1 - ways.index(self.way)])


class Shows(NamedTuple):
    """Suppose that a cell shows a number."""

    cell: int
    number: int

    def outcomes(self, notes: Notes) -> tuple[Finding, Finding] | None:
        can, bit = notes.can[self.cell], 1 << self.number
        if not can & bit or can == bit:
            return None
        return Finding(((self.cell, bit),)), Finding(((self.cell, can ^ bit),))


class OneTile(NamedTuple):
    """Suppose that two cells are one tile."""

    pair: int

    def outcomes(self, notes: Notes) -> tuple[Finding, Finding] | None:
        if not notes.live >> self.pair & 1 or not (struck := rivals(notes, self.pair)):
            return None
        return Finding(struck=struck), Finding(struck=(self.pair,))


Guess = EitherWay | Shows | OneTile  # `outcomes` gives what is supposed, and what holds otherwise


class WhatIf(NamedTuple):
    """A guess, and the arguments that lead from it to a contradiction."""

    guess: Guess
    arguments: tuple[Argument, ...]

    @property
    def level(self) -> int:
        return LEVEL

    @property
    def effort(self) -> int:
        return WEIGHTS[LEVEL] + sum(argument.effort for argument in self.arguments)

    def trial(self, notes: Notes) -> list[Inference]:
        outcomes = self.guess.outcomes(notes)
        return argued(notes.after(outcomes[0]), self.arguments) if outcomes else []

    def finding(self, notes: Notes) -> Finding | None:
        outcomes, trial = self.guess.outcomes(notes), self.trial(notes)
        return outcomes[1] if outcomes and trial and trial[-1].finding.broken else None


class SearchedTile(NamedTuple):
    """A tile that comes from a search: one of several choices, or else forced."""

    way: Way
    is_choice: bool
    is_again: bool = False  # there was a choice before

    @property
    def level(self) -> int:
        return 0 if self.is_choice else LEVEL

    @property
    def effort(self) -> int:
        return WEIGHTS[self.level]

    def finding(self, notes: Notes) -> Finding:
        return Finding(laid=self.way)


def _guesses(notes: Notes) -> list[list[Guess]]:
    """Return the guesses in groups, by how much is learnt if they fail: a tile, then one of two
    possibilities, one of three, and the rest."""
    groups: list[list[Guess]] = [[], [], [], []]
    ways: dict[Way, int | None] = {}
    for tile, count in enumerate(notes.tray):
        if count == 1 and len(two := notes.ways_of(tile)) == 2:
            ways |= dict.fromkeys(two)
    for cell in members(notes.bare):
        if len(two := notes.ways_at(cell)) == 2:
            ways |= dict.fromkeys(two, cell)
        if len(numbers := members(notes.can[cell])) > 1:
            groups[min(len(numbers), 4) - 1] += [Shows(cell, n) for n in numbers]
    groups[0] += [EitherWay(*each) for each in ways.items()]
    for pair in members(notes.live):
        if (fewest := min(len(notes.pairs_at(cell)) for cell in notes.setting.pairs[pair])) > 1:
            groups[fewest - 1].append(OneTile(pair))
    return groups


def what_ifs(
    notes: Notes, deadline: Deadline, is_worth_trying: Callable[[Guess], bool] = lambda guess: True
) -> Iterator[Inference]:
    """Yield a what-if for each guess that fails."""
    for guess in filter(is_worth_trying, chain(*_guesses(notes))):
        if outcomes := guess.outcomes(notes):
            trial = list(deductions(notes.after(outcomes[0]), LEVEL - 1, deadline))
            if trial and trial[-1].finding.broken:
                arguments = tuple(link.argument for link in cut_down(trial))
                yield Inference(WhatIf(guess, arguments), notes, outcomes[1])
