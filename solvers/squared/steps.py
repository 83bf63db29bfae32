"""Explaining a Squared puzzle: climb the ladder of techniques, and word what was needed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from dominolab.bits import union
from dominolab.errors import listing
from dominolab.puzzles.tilings.board import Domino, Layout, around, domino_name
from dominolab.puzzles.tilings.moves import BoardMove, Lay, RuleOut, Strike, Write
from dominolab.solvers.grades import GRADES
from dominolab.solvers.squared.notes import Because, BlockFinding, BlockNotes
from dominolab.solvers.squared.search import Problem
from dominolab.solvers.squared.techniques import LADDER, RULES, blocks_at, either
from dominolab.solvers.squared.trials import is_short, what_if
from dominolab.solvers.tilings.steps import Step

CHOICES = ("naming", "choice")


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
        allowed = GRADES[: GRADES.index(grade) + 1]
        while finding := next(chain.from_iterable(each(self.notes) for each in LADDER), None):
            self.problem.deadline.check()
            if grade_of(finding) not in allowed:
                return
            self.notes.add(finding)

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
        return tuple(_worded(BlockNotes(self.notes.puzzle), self._in_reading_order()))

    def steps(self, because: Because) -> tuple[Step, ...]:
        return tuple(_worded(BlockNotes(self.notes.puzzle), self.notes.behind(because)))

    def _in_reading_order(self) -> Iterator[BlockFinding]:
        """Yield the findings that the solution needs. Each waits until a tile, a block's number
        or a hard step uses it, so that a reader has little to keep in mind."""
        notes, told = self.notes, 0
        results = [*notes.laid.values(), *notes.known.values()]
        needed = union(results)
        steps = enumerate(notes.log)
        hard = (each.because | 1 << at for at, each in steps if grade_of(each) in GRADES[2:])
        for because in sorted([*results, *(each for each in hard if not each & ~needed)]):
            yield from notes.behind(because & ~told)
            told |= because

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
        notes, start = self.notes, "No technique helps here, but a search of every case shows that"
        if not isinstance(goal, int):
            return BlockFinding("search", f"{start} {domino_name(goal)} is a tile.", goal, 0, goal)
        number = self.numbers[goal]
        text = f"{start} {blocks_at(notes, [goal])} has {number}."
        return BlockFinding("search", text, notes.cells_of([goal]), 0, bar=notes.only(goal, number))

    def _choose(self, goals: list[int | Domino]) -> BlockFinding:
        notes, puzzle, free = self.notes, self.problem.puzzle, set(self.problem.free)
        nameless = [each for each in goals if isinstance(each, int) and notes.can[each] <= free]
        goal = nameless[0] if nameless else goals[0]
        if not isinstance(goal, int):
            self.problem = self.problem.about(replace(puzzle, placed=(*puzzle.placed, goal)))
            text = f"Some solutions have a tile at {domino_name(goal)} and some don't. "
            return BlockFinding("choice", text + "This is a free choice: lay it.", goal, 0, goal)
        number, cells, where = self.numbers[goal], notes.cells_of([goal]), blocks_at(notes, [goal])
        self.problem = self.problem.about(replace(puzzle, clues={**puzzle.clues, cells[0]: number}))
        bar = notes.only(goal, number)
        if nameless:
            text = (
                f"Nothing yet tells {listing(sorted(free), most=15)} apart, and {where} shows one "
                f"of them. This is a free choice: call it {number}."
            )
            return BlockFinding("naming", text, cells, notes.why_can(goal), bar=bar)
        text = (
            "The solutions differ in every empty block. This is a free choice: "
            f"take {number} for {where}, as one of them does."
        )
        return BlockFinding("choice", text, cells, 0, bar=bar)


def grade_of(finding: BlockFinding) -> str:
    return RULES[finding.rule][0] if is_short(finding) else "fiendish"


def _worded(notes: BlockNotes, findings: Iterable[BlockFinding]) -> Iterator[Step]:
    """Turn findings into steps. They are added to fresh notes, so that each step tells only what
    the reader can know from those before it."""
    for finding in findings:
        trial, before = tuple(_worded(notes.copy(), finding.trial)), notes.can.copy()
        notes.add(finding)
        changed = [block for block in finding.bar if notes.can[block] != before[block]]
        if finding.bar and not (changed or finding.lay):  # another step has since said as much
            continue
        moves: list[BoardMove] = [*map(Strike, finding.strike)]
        moves += [Lay(finding.lay)] if finding.lay else []
        for block in changed:
            corner, label = notes.puzzle.blocks[block][0], notes.labels[block]
            gone = sorted(before[block] - notes.can[block])
            moves += [Write(corner, label)] if label >= 0 else [RuleOut(corner, n) for n in gone]
        numbers = tuple(
            (cell, tuple(sorted(notes.can[block])))
            for block in changed
            for cell in notes.puzzle.blocks[block]
            if notes.can[block]
        )
        yield Step(
            grade_of(finding),
            " ".join([finding.text, *_upshot(notes, finding, changed)]),
            finding.cells,
            finding.lay,
            finding.strike,
            finding.rule,
            numbers,
            choice=finding.rule in CHOICES,
            trial=trial,
            moves=tuple(moves),
        )


def _upshot(notes: BlockNotes, finding: BlockFinding, changed: list[int]) -> Iterator[str]:
    """Yield the sentences that say what a finding leaves for the blocks that it changed."""
    if finding.rule in ("suppose", "search", "only-block", *CHOICES):
        return
    alike = defaultdict(list)
    for block in changed:
        if 0 < len(notes.can[block]) <= (3 if len(changed) == 1 else 1):
            alike[either(sorted(notes.can[block]))].append(block)
    left = [f"{numbers} for {blocks_at(notes, blocks)}" for numbers, blocks in alike.items()]
    if left:
        yield f"That leaves {listing(left, most=15)}."
