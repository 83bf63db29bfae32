"""The reason for each tile in turn: the easiest kind of reasoning that finds one, with the fewest
conditions; or else a search; or else a choice."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from dominolab.puzzles.tilings.arrangement.conditions import Condition
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.board import Layout
from dominolab.search import Deadline
from dominolab.solvers.arrangement.logic.givens import sheet_of
from dominolab.solvers.arrangement.logic.ladder import (
    Goal,
    Ladder,
    Narrowing,
    Overlap,
    Supposition,
    is_broken,
)
from dominolab.solvers.arrangement.logic.notes import BlankNotes
from dominolab.solvers.arrangement.logic.proofs import Fact, Prover
from dominolab.solvers.arrangement.logic.techniques import BASIC, EXTREME, HARD, TRIVIAL
from dominolab.solvers.tilings.faults import smallest_clash

_TILES_COMPARED = 8
_MANY_CONDITIONS = 20  # from here on, a chain has none to spare, but may not have the fewest
_SHORT_CONFLICT = 6  # links


class LinkInContext(NamedTuple):
    """A `link`, the notes `before` it, its `level`, and the `trial` of a what-if."""

    link: Narrowing
    before: BlankNotes
    level: int
    trial: Sequence["LinkInContext"] = ()


class SearchProof(NamedTuple):
    """A search shows that a `fact` holds wherever these `conditions` do."""

    fact: Fact
    conditions: Sequence[Condition]


class Reason(NamedTuple):
    """Why a tile with these `numbers` goes on a `place`. If that `is_choice`, the `inferences` or
    the `proof` find at most one of its numbers."""

    place: int
    numbers: tuple[int, int]
    inferences: Sequence[LinkInContext] = ()
    proof: SearchProof | None = None
    is_choice: bool = False


class Reasoner:
    """Reasons about a position that has no aim."""

    def __init__(self, puzzle: Arrangement, deadline: Deadline) -> None:
        self.sheet, self._deadline = sheet_of(puzzle), deadline
        self._ladder, self._notes = Ladder(self.sheet, deadline), self.sheet.first_notes()
        whole = {place for place in puzzle.placed if puzzle.shown.keys() >= set(place)}
        self._laid = {place for place in self.sheet.halves if self.sheet.domino(place) in whole}

    def reasons(self, solution: Layout, *, citing: bool = True) -> Iterator[Reason]:
        """Yield a reason for each tile that is not yet laid. Choices follow the `solution`. Without
        `citing`, no time is spent on the conditions that a proof needs."""
        prover, notes = Prover(self.sheet, solution, self._deadline, citing), self._notes
        while len(self._laid) < len(solution.dominoes):
            reason = self._by_ladder(TRIVIAL, BASIC, HARD) or self._by_search(prover)
            yield reason
            for inference in reason.inferences:
                notes.narrow(inference.link.blank, inference.link.options)
            tile = prover.tile_on(reason.place)
            for blank, value in tile.items():
                notes.narrow(blank, (value,))
            prover.accept(tile)
            self._laid.add(reason.place)

    def contradiction(self) -> Sequence[LinkInContext]:
        """Return a few inferences that show that there is no solution, if a few are enough."""
        if is_broken(self._notes):
            return ()
        links = list(self._ladder.climb(self._notes.copy(), HARD))
        if not links or links[-1].options:
            return ()
        links = self._ladder.cut(self._notes, links, HARD, is_broken)
        return _inferences(links, self._notes) if len(links) <= _SHORT_CONFLICT else ()

    def _by_ladder(self, *levels: int) -> Reason | None:
        if ready := self._notes.filled - self._laid:
            return Reason(min(ready), self._notes.numbers_on(min(ready)))
        return next(filter(None, map(self._at_level, levels)), None)

    def _at_level(self, level: int) -> Reason | None:
        """Return the best reason for one of the first few tiles that a level finds."""
        notes, links, chains = self._notes.copy(), [], dict[int, list[Narrowing]]()
        for link in self._ladder.climb(notes, level, briefly=level == EXTREME):
            links.append(link)
            for place in notes.filled - self._laid - chains.keys():
                chains[place] = self._ladder.cut(self._notes, links, level, _filling(place))
            if len(chains) >= (1 if level == EXTREME else _TILES_COMPARED):
                break
        if not chains:
            return None
        found = {place: _inferences(chain, self._notes) for place, chain in chains.items()}
        place = min(found, key=lambda each: (len(cited_by(found[each])), len(found[each])))
        inferences = self._with_fewest(found[place], level, _filling(place))
        return Reason(place, notes.numbers_on(place), inferences)

    def _with_fewest(
        self, found: list[LinkInContext], level: int, goal: Goal
    ) -> list[LinkInContext]:
        """Return inferences that reach the same goal by fewer conditions, if there are such."""
        cited, every = cited_by(found), self.sheet.demands.conditions
        if not cited or level == EXTREME:
            return found

        def chain_by(kept: Collection[Condition]) -> list[Narrowing]:
            allowed = {None, *kept}
            usable = (each for each in self._ladder.techniques if each.condition in allowed)
            notes, links = self._notes.copy(), []
            for link in Ladder(self.sheet, self._deadline, usable).climb(notes, level):
                links.append(link)
                if goal(notes):
                    return links
            return []

        among = every if len(every) < _MANY_CONDITIONS else cited
        fewest = smallest_clash(
            among, lambda kept: not chain_by(kept), self._deadline, _MANY_CONDITIONS
        )
        if len(fewest) == len(cited):
            return found
        links = self._ladder.cut(self._notes, chain_by(fewest), level, goal)
        return _inferences(links, self._notes)

    def _by_search(self, prover: Prover) -> Reason:
        """Return the reason for a forced tile; or else choose one, on a forced number if any."""
        sheet, notes, known = self.sheet, self._notes, self._notes.copy()
        deque(self._ladder.climb(known, HARD), maxlen=0)

        def openness(place: int) -> int:
            return sum(len(known.options[blank]) for blank in prover.tile_on(place))

        places = sorted((place for place in prover.places if place not in self._laid), key=openness)
        for place in places:
            if prover.is_forced(tile := prover.tile_on(place), known):
                return self._at_level(EXTREME) or Reason(
                    place,
                    prover.numbers_on(place),
                    proof=SearchProof(tile, prover.cited(tile, notes)),
                )
        empty = {cell: p for p in places for cell in sheet.halves[p] if notes.is_open(cell)}
        for cell, place in sorted(empty.items(), key=lambda each: known.is_open(each[0])):
            choice = Reason(place, prover.numbers_on(place), is_choice=True)
            if not known.is_open(cell):
                return choice._replace(inferences=self._to_number(cell))
            if prover.is_forced(number := prover.number_in(cell), known):
                return choice._replace(proof=SearchProof(number, prover.cited(number, notes)))
        return Reason(places[0], prover.numbers_on(places[0]), is_choice=True)

    def _to_number(self, cell: int) -> list[LinkInContext]:
        """Return the easiest inferences that find the number of a cell. Hard ones do."""

        def goal(notes: BlankNotes) -> bool:
            return not notes.is_open(cell)

        for level in TRIVIAL, BASIC, HARD:
            links = list(self._ladder.climb(notes := self._notes.copy(), level))
            if goal(notes):
                break
        found = _inferences(self._ladder.cut(self._notes, links, level, goal), self._notes)
        return self._with_fewest(found, level, goal)


def cited_by(inferences: Iterable[LinkInContext]) -> list[Condition]:
    """Return the conditions that some inferences and their trials use, each once."""
    used = (
        condition
        for each in inferences
        for condition in (each.link.technique.condition, *cited_by(each.trial))
    )
    return list(dict.fromkeys(filter(None, used)))


def _filling(place: int) -> Goal:
    return lambda notes: place in notes.filled


def _inferences(links: Iterable[Narrowing], notes: BlankNotes) -> list[LinkInContext]:
    """Grade each link of a chain. An overlap becomes its two steps."""
    found = []
    for link in links:
        technique, trial = link.technique, list[LinkInContext]()
        level = max(technique.level(notes), HARD if len(link.options) > 1 else TRIVIAL)
        if isinstance(technique, Supposition):
            trial = _inferences(technique.short_trial(notes), technique.supposing(notes))
        pair = technique.pair(notes) if isinstance(technique, Overlap) else None
        for each in pair or [link]:
            found.append(LinkInContext(each, notes := notes.copy(), level, trial))
            notes = notes.copy()
            notes.narrow(each.blank, each.options)
    return found
