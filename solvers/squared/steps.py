"""Explaining a Squared puzzle: climb the ladder of techniques, and word what was needed."""

from collections.abc import Iterator
from dataclasses import replace

from dominolab.bits import union
from dominolab.puzzles.tilings.board import Domino, Layout, around
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.squared.notes import Because, BlockFinding, BlockNotes
from dominolab.solvers.squared.search import Problem
from dominolab.solvers.squared.techniques import LADDER, UP_TO
from dominolab.solvers.squared.telling import grade_of, told
from dominolab.solvers.squared.trials import advance, what_if
from dominolab.solvers.tilings.steps import Step

_LONG_CONFLICT = 40  # steps, with those in trials
_TRIALS_IN_CONFLICT = 8


class Explainer:
    """Works towards one `solution`, which it looks at only where the solutions differ, or where
    no technique helps. `problem` is the puzzle with the choices made so far."""

    def __init__(self, problem: Problem, solution: Layout) -> None:
        self.problem, self.solution, self.notes = problem, solution, BlockNotes(problem.puzzle)
        self.numbers = [solution.numbers[block[0]] for block in problem.puzzle.blocks]
        self._forced: set[int | Domino] = set()

    @property
    def is_done(self) -> bool:
        return not self.notes.open and not self.notes.unknown

    def climb(self, grade: str = "hard") -> None:
        """Add all that the techniques find, up to a grade, always taking the easiest first."""
        while advance(self.notes, UP_TO[grade]):
            self.problem.deadline.check()

    def leap(self) -> None:
        """Add one finding where the techniques have none: a what-if, the result of a search, or a
        choice. A number is chosen only if no block is forced, and a tile only if no tile is."""
        notes = self.notes
        goals: list[int | Domino] = [*self._blocks_by_known_neighbours()]
        goals = goals or [place for place in self.solution.dominoes if place not in notes.laid]
        forced = next(filter(self._is_forced, goals), None)
        if forced is None:
            notes.add(self._choose(goals))
        else:
            notes.add(what_if(notes, self.solution, self.problem.deadline) or self._search(forced))

    def forced_block(self) -> int | None:
        """Search for an unknown block that has the same number in every solution."""
        return next(filter(self._is_forced, self._blocks_by_known_neighbours()), None)

    def explain(self) -> tuple[Step, ...]:
        """Return the steps to the whole solution, without those that lead to nothing."""
        self.climb()
        while not self.is_done:
            self.leap()
            self.climb()
        return told(self.notes.puzzle, self._in_reading_order())

    def steps(self, because: Because) -> tuple[Step, ...]:
        return told(self.notes.puzzle, self.notes.behind(because))

    def _in_reading_order(self) -> Iterator[BlockFinding]:
        """Yield the findings that the solution needs. Each waits until a tile, a block's number
        or a hard step uses it, so that a reader has little to keep in mind."""
        notes, said = self.notes, 0
        results = [*notes.laid.values(), *notes.known.values()]
        needed = union(results)
        hard = (each.because for each in notes.log if grade_of(each) in GRADES[2:])
        for because in sorted([*results, *(each for each in hard if not each & ~needed)]):
            yield from notes.behind(because & ~said)
            said |= because

    def _blocks_by_known_neighbours(self) -> list[int]:
        notes = self.notes
        known = set(notes.cells_of(notes.known))
        return sorted(
            notes.unknown,
            key=lambda at: -sum(n in known for cell in notes.cells_of([at]) for n in around(cell)),
        )

    def _is_forced(self, goal: int | Domino) -> bool:
        """Say whether a block's number, or a tile, is the same in every solution."""
        if goal in self._forced:
            return True
        other = self.problem.about(self.problem.puzzle)
        if not isinstance(goal, int):
            first, second = map(other.puzzle.board.index.__getitem__, goal)
            other.pairs.remove((first, second))
        elif other.renamings > 1 and self.numbers[goal] in other.free:
            return False
        else:
            other.allowed[goal] &= ~(1 << self.numbers[goal])
        if other.first():
            return False
        self._forced.add(goal)
        return True

    def _search(self, goal: int | Domino) -> BlockFinding:
        if isinstance(goal, int):
            return BlockFinding("search", bar=self.notes.only(goal, self.numbers[goal]))
        return BlockFinding("search", lay=goal)

    def _choose(self, goals: list[int | Domino]) -> BlockFinding:
        notes, puzzle, free = self.notes, self.problem.puzzle, set(self.problem.free)
        nameless = [each for each in goals if isinstance(each, int) and notes.can[each] <= free]
        goal = nameless[0] if nameless else goals[0]
        if not isinstance(goal, int):
            self.problem = self.problem.about(replace(puzzle, placed=(*puzzle.placed, goal)))
            return BlockFinding("choice", lay=goal)
        number, cell = self.numbers[goal], puzzle.blocks[goal][0]
        self.problem = self.problem.about(replace(puzzle, clues={**puzzle.clues, cell: number}))
        if nameless:
            return BlockFinding(
                "naming", (notes.shows([goal], free),), bar=notes.only(goal, number)
            )
        return BlockFinding("choice", bar=notes.only(goal, number))


def contradiction(puzzle: Squared, deadline: Deadline) -> tuple[Step, ...]:
    """Return the steps that show that a puzzle has no solution, or none if that takes many."""
    notes = BlockNotes(puzzle)
    if not all(notes.can):  # two clues differ in one block, which needs no explaining
        return ()
    for _ in range(_TRIALS_IN_CONFLICT):
        while advance(notes, LADDER):
            deadline.check()
            if notes.log[-1].is_contradiction:
                steps = told(puzzle, notes.behind(notes.log[-1].because))
                return steps if sum(1 + len(s.trial) for s in steps) <= _LONG_CONFLICT else ()
        if not (finding := what_if(notes, None, deadline)):
            break
        notes.add(finding)
    return ()
