"""The search of Squared dominoes, which finds solutions up to renaming the numbers."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from dominolab.errors import IllegalSolution, SearchLimit, listing
from dominolab.puzzles.tilings.board import Cell, Layout, cell_name
from dominolab.puzzles.tilings.frames import FRAMES
from dominolab.puzzles.tilings.squared import Squared
from dominolab.solvers.grades import difficulty_of
from dominolab.solvers.squared.hints import next_move
from dominolab.solvers.squared.search import Essentials, Filling, Problem
from dominolab.solvers.squared.steps import Explainer, contradiction
from dominolab.solvers.tilings.backend import Backend
from dominolab.solvers.tilings.faults import Diagnosis, patience_within, smallest_clash, with_holes
from dominolab.solvers.tilings.results import Count, Grade, Hint
from dominolab.solvers.tilings.steps import Step, logic_of

MAX_GRIDS = 3_000_000
_MANY_CLUES = 15  # more than double-six has blocks; a smallest clash among them takes seconds


class SquaredBackend(Backend[Squared]):
    """Its solutions are the essential ones: see `Essentials`."""

    @cached_property
    def _problem(self) -> Problem:
        return Problem(self.puzzle, self.deadline, is_cp_sat=self.solver == "cp-sat")

    def first(self) -> Layout | None:
        return self.picked(0)

    def picked(self, seed: int) -> Layout | None:
        """The seed picks the tiling, and the names of the free numbers."""
        problem = self._problem
        if not (found := problem.first(seed)):
            return None
        numbers = problem.renamed(found.numbers, _permutation(problem.free, seed))
        return problem.layout(found._replace(numbers=numbers))

    def is_solvable(self) -> bool:
        return self._problem.first() is not None

    def all(self) -> Generator[Layout, None, None]:
        problem, essentials = self._problem, Essentials(self._problem)
        for partners, numberings in problem.by_tiling():
            for numbers in essentials.among(partners, numberings):
                yield problem.layout(Filling(partners, numbers))

    def count(self) -> Count:
        problem = self._problem
        essentials, layouts, essential, grids = Essentials(problem), 0, 0, set()
        for partners, numberings in problem.by_tiling():
            layouts += len(numberings)
            essential += len(essentials.among(partners, numberings))
            grids.update(numberings)
            if len(grids) > MAX_GRIDS:
                raise SearchLimit(f"there are more than {MAX_GRIDS:,} grids, even up to renaming")
        return Count(
            solutions=essential,
            layouts=layouts * problem.renamings,
            grids=len(grids) * problem.renamings,
            essential=None if self.puzzle.clues or self.puzzle.placed else essential,
        )

    def deductions(self, solution: Layout) -> tuple[Step, ...]:
        return Explainer(self._problem, solution).explain()

    def grade_of(self, steps: Sequence[Step]) -> Grade:
        """A puzzle with one grid has a difficulty, even if the tiles fit it in several ways."""
        has_several = any(step.choice and step.numbers for step in steps)
        difficulty = "ambiguous" if has_several else difficulty_of(logic_of(steps))
        return replace(super().grade_of(steps), difficulty=difficulty)

    def hint(self, solution: Layout) -> Hint:
        return next_move(Explainer(self._problem, solution))

    def conflict(self) -> tuple[Step, ...]:
        return contradiction(self.puzzle.with_written_as_clues(), patience_within(self.deadline))

    def fault(self, *, in_full: bool) -> Diagnosis:
        puzzle, reason = self.puzzle, _plain_fault(self.puzzle)
        if puzzle.board.spell({}).replace("\n", "/") not in FRAMES.values():
            reason = with_holes(reason, puzzle.board)  # a named frame can't have been misread
        with suppress(SearchLimit):
            if in_full and (clash := self._clash()):
                clues = listing((f"{puzzle.clues[c]} at {cell_name(c)}" for c in clash), most=99)
                advice = f"no solution has {'them all' if len(clash) > 1 else 'it'}"
                return Diagnosis(f"{reason}; check {clues}, as {advice}", clash=clash)
        return Diagnosis(reason)

    def _clash(self) -> tuple[Cell, ...]:
        """Return a few clues that no solution has together; none if the frame has none."""
        puzzle = self.puzzle
        last_first = sorted(puzzle.clues.items(), reverse=True)
        different = {(puzzle.block_of(cell), number): cell for cell, number in last_first}

        def can_keep(clues: list[Cell]) -> bool:
            return self.about(puzzle.with_constraints(clues)).is_solvable()

        return smallest_clash(sorted(different.values()), can_keep, self.deadline, _MANY_CLUES)


def _plain_fault(puzzle: Squared) -> str:
    """Return the reason why there is no solution, naming a block or a tile if one is clearly at
    fault."""
    try:
        puzzle.check_clues()
    except IllegalSolution as fault:
        return str(fault)
    if len(puzzle.clues) == len(puzzle.board.cells):
        return puzzle.why_no_tiles_fit(puzzle.clues)
    conditions = " under these conditions" if puzzle.clues or puzzle.condition_lines() else ""
    return f"the set can't fill this frame{conditions}"


def _permutation(numbers: bytes, index: int) -> bytes:
    """Return an order of the numbers. Consecutive indexes give all orders before any repeats."""
    left, order = list(numbers), []
    index *= 1_000_003  # a prime, so that neighbouring seeds differ in more than one place
    while left:
        index, at = divmod(index, len(left))
        order.append(left.pop(at))
    return bytes(order)
