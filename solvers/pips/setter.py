"""Making Pips boards: draft one, redo the parts that leave a doubt, then raise its grade.

The last word goes to the ladder of techniques that explains puzzles. It never guesses, so a board
that it finishes has exactly one solution.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from dominolab.puzzles.tilings.board import Board, Cell, around
from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.drafts import BoardDraft, Plan
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic import rate, trials
from dominolab.solvers.pips.logic.arguments import deductions
from dominolab.solvers.pips.logic.notes import Notes
from dominolab.solvers.pips.shapes import random_tiling
from dominolab.solvers.pips.styles import Style

_ENOUGH = 24  # the most solutions that are counted when two drafts are compared
_SEARCHABLE = 16  # the most tiles for which counting solutions is a quick way to start
_PRICE = 3  # the fewest doubts that a new region of one cell must settle
_PATIENCE = 8  # changes in a row that may bring no progress, for each tile


class _TooSlow(Exception):
    """A search has used up its budget."""


class _Brief(Deadline):
    """A deadline that ends at its first check. A kernel checks after a fixed number of steps, so
    unlike a time limit this stops it at the same point on every machine."""

    def check(self) -> None:
        raise _TooSlow


@dataclass(frozen=True)
class Setter:
    """Makes boards in one style, with one stream of random numbers."""

    style: Style
    rng: Random
    deadline: Deadline

    def attempt(self, board: Board, logic: str) -> Pips | None:
        """Return a puzzle on this board with one solution and this grade, or None."""
        draft: BoardDraft | None = self._first_draft(board)
        level = GRADES.index(logic)
        if draft and level and len(draft.places) <= _SEARCHABLE:
            draft = self._made_unique(draft)
        else:
            level = min(level, 1)  # the easy techniques are much faster on a large board
        if draft and level < trials.LEVEL:
            draft = self._made_solvable(draft, level)
        if not (draft := draft and self._raised(draft, logic)):
            return None
        puzzle = draft.puzzle()
        return replace(puzzle, tiles=tuple(self.rng.sample(puzzle.tiles, len(puzzle.tiles))))

    def _first_draft(self, board: Board) -> BoardDraft:
        """Lay tiles and draw regions at random. The first plan is the feature, if one fits."""
        rng, cells = self.rng, set(board.cells)
        bare = BoardDraft(board, tuple(random_tiling(cells, rng) or ()), (), {})
        features = self.style.features
        (wanted,) = rng.choices(list(features), list(features.values()))
        plans: tuple[Plan, ...] = ()
        for _ in range(30):
            if feature := bare.plan_within(cells, *wanted, rng):
                plans, cells = (feature,), cells.difference(feature.cells)
                break
        drafts = (replace(bare, plans=plans).cut(cells, self.style.mix, rng) for _ in range(4))
        draft = min((each.renumbered(set(board.cells), rng) for each in drafts), key=self._flaws)
        for _ in range(_PATIENCE * len(draft.places)):
            if not draft.swivels():
                break
            changed = self._changed(draft, rng.choice(board.cells))
            draft = min(draft, changed, key=self._flaws)
        return draft

    def _made_unique(self, draft: BoardDraft) -> BoardDraft | None:
        """Change the draft where its solutions differ, until it has just one."""
        found = _solutions(draft, _ENOUGH)
        for _ in range(_PATIENCE * len(draft.places)):
            if len(found) < 2:
                break
            first, second = (list(zip(*each, strict=True)) for each in self.rng.sample(found, 2))
            halves = zip(draft.board.cells, first, second, strict=True)
            changed = self._changed(draft, self.rng.choice([c for c, a, b in halves if a != b]))
            if self._flaws(changed) <= self._flaws(draft):
                now = _solutions(changed, len(found) + (len(found) < _ENOUGH))
                if 0 < len(now) <= len(found):
                    draft, found = changed, now
        return draft if len(found) == 1 else None

    def _made_solvable(self, draft: BoardDraft, level: int) -> BoardDraft | None:
        """Change the draft where techniques up to this level get stuck, until they finish it."""
        doubts, in_vain = self._doubts(draft, level), 0
        while doubts:
            if (in_vain := in_vain + 1) > _PATIENCE * len(draft.places):
                return None
            cell = self.rng.choice(list(doubts))
            is_stuck = in_vain > 3 and cell not in draft.plans[0].cells and self.rng.random() < 0.4
            changed = draft.tightened(cell) if is_stuck else self._changed(draft, cell)
            if self._flaws(changed) > self._flaws(draft):
                continue
            now = self._doubts(changed, level)
            gain = sum(doubts.values()) - sum(now.values())
            # A region of one cell always helps a little, and they are rationed.
            if gain >= _PRICE * max(0, _singles(changed) - _singles(draft)) or not now:
                draft, doubts, in_vain = changed, now, 0 if gain else in_vain
        return draft

    def _doubts(self, draft: BoardDraft, level: int) -> dict[Cell, int]:
        """Return the cells that the techniques leave bare, with how many numbers each can show."""
        notes = Notes(draft.puzzle())
        if chain := list(deductions(notes, level, self.deadline)):
            notes = chain[-1].after()
        cells = enumerate(draft.board.cells)
        return {cell: notes.can[at].bit_count() for at, cell in cells if notes.bare >> at & 1}

    def _raised(self, draft: BoardDraft, logic: str) -> BoardDraft | None:
        """Change a solvable draft until it needs this grade and has no flaw in its looks."""

        def distance(draft: BoardDraft) -> tuple[int, int] | None:
            # The search is much quicker than the techniques to show a second solution.
            if len(_solutions(draft, 2)) > 1:
                return None
            if not (rating := rate(draft.puzzle(), self.deadline, logic)):
                return None
            return GRADES.index(logic) - GRADES.index(rating[0]) + self._flaws(draft), -rating[1]

        if not (best := distance(draft)):
            return None
        for _ in range(2 * _PATIENCE * len(draft.places)):
            if not best[0]:
                break
            changed = self._changed(draft, self.rng.choice(draft.board.cells))
            if self._flaws(changed) <= self._flaws(draft):
                now = distance(changed)
                if now and now <= best:
                    draft, best = changed, now
        return None if best[0] else draft

    def _changed(self, draft: BoardDraft, cell: Cell) -> BoardDraft:
        """Pick other tiles at this cell and a neighbour, and perhaps other regions too."""
        self.deadline.check()
        rng = self.rng
        cells = {cell, rng.choice(around(cell))} & draft.numbers.keys()
        outside = cells.difference(draft.plans[0].cells)
        if cell in outside and rng.random() < 0.25:
            return draft.tightened(cell)
        if outside and rng.random() < 0.6:
            return draft.replanned(outside, self.style.mix, rng)
        # A tile from elsewhere widens the choice, which matters when few are unused.
        if rng.random() < (len(draft.places) / 28) ** 2:
            cells.add(rng.choice(draft.board.cells))
        return draft.renumbered(cells, rng)

    def _flaws(self, draft: BoardDraft) -> int:
        """Count the faults that need no solver: too many cells given away or alone, too few kinds
        of rule, tiles that swivel, and a feature that didn't get its rule."""
        regions, cells, feature = draft.regions, len(draft.numbers), draft.plans[0]
        given = sum(region.rule == "sum" and len(region.cells) == 1 for region in regions)
        kinds = len({region.rule for region in regions})
        return (
            max(0, given - max(1, int(self.style.given * cells)))
            + max(0, _singles(draft) - 1 - int(1.2 * self.style.given * cells))
            + max(0, min(3, 1 + cells // 7) - kinds)
            + draft.swivels()
            + (feature.rule != "empty" and regions[0].rule != feature.rule)
        )


def _singles(draft: BoardDraft) -> int:
    return sum(len(region.cells) == 1 for region in draft.regions)


def _solutions(draft: BoardDraft, most: int) -> list[tuple[bytes, bytes]]:
    """Return up to so many solutions, or none if a short search doesn't settle it."""
    with suppress(_TooSlow):
        return search_for(draft.puzzle(), _Brief()).find(most)
    return []
