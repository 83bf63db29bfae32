"""The kinds of puzzle that a book takes, and one puzzle as it stands in a book."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from dominolab.errors import InputError, SearchLimit
from dominolab.puzzles import Chain, Dominosa, Pips, Puzzle, Solo1, Solo2, Speed, Squared
from dominolab.solvers import Status, dominosa, pips, squared
from dominolab.solvers.lines import chain, speed
from dominolab.solvers.patience import solo1, solo2

# Every kind's grades on one scale. A puzzle without a grade counts as medium.
_RANKS = {"trivial": 0, "easy": 0, "hard": 2, "extreme": 3, "fiendish": 4}


class Kind(NamedTuple):
    """`grades` are those that a part of a mix goes through if it names none, and `cell` is the
    size in points that a cell needs for writing in it, or for reading it at a table."""

    title: str
    puzzle: type[Puzzle]
    solver: ModuleType
    rules: str
    grades: tuple[str | None, ...] = (None,)
    settings: tuple[str, ...] = ("top",)
    cell: float = 13
    grade_of: Callable[[Any, float | None], str | None] = lambda puzzle, timeout: None


KINDS = {
    "dominosa": Kind(
        "Dominosa",
        Dominosa,
        dominosa,
        "A whole set of dominoes was laid out, and only its numbers were kept. Draw the tiles "
        "back in. Each covers two neighbouring cells, and each tile in the list is used once.",
        ("trivial", "basic", "hard"),
        cell=20,
        grade_of=lambda puzzle, timeout: dominosa.grade(puzzle, timeout=timeout).difficulty,
    ),
    "pips": Kind(
        "Pips",
        Pips,
        pips,
        "Cover the board with the tiles under it, turned any way you like. Touching halves need "
        "not match, but each region in a heavy border has a rule. With 6 its numbers add up to 6, "
        "with <6 to less, and with >6 to more. With = they are all the same, and with ≠ all "
        "different.",
        ("easy", "medium", "hard"),
        (),
        cell=26,
        grade_of=lambda puzzle, timeout: puzzle.level,
    ),
    "squared": Kind(
        "Squared dominoes",
        Squared,
        squared,
        "Fill the frame with a whole set of dominoes, so that all four cells of each block show "
        "the same number. Tiles may reach from one block into the next, and each tile in the list "
        "is used once. Some numbers are given.",
        ("easy", "medium", "hard"),
        cell=20,
    ),
    "chain": Kind(
        "Chain",
        Chain,
        chain,
        "Lay all the tiles in one line, so that touching halves show the same number. There may "
        "be several ways.",
        settings=("top", "tiles"),
    ),
    "speed": Kind(
        "Speed",
        Speed,
        speed,
        "Make a line from some of the tiles, so that touching halves show the same number. The "
        "given number must be at both ends, and nowhere else in the line.",
        settings=("top", "double"),
    ),
    "solo1": Kind(
        "Solo 1",
        Solo1,
        solo1,
        "Lay out real tiles as shown. Only the tile at the right of each row is free. Start a "
        "line with a free tile, then keep moving free tiles to either end of it, so that touching "
        "halves match. Lay them all to win.",
        ("easy", "medium", "hard"),
        ("top", "rows"),
        grade_of=lambda puzzle, timeout: solo1.count(puzzle, timeout=timeout).difficulty,
    ),
    "solo2": Kind(
        "Solo 2",
        Solo2,
        solo2,
        "Begin a line with the start tile. Lay all of the first hand, in any order and on either "
        "end, so that touching halves match. Then go on to the next hand. Lay them all to win.",
        settings=("top", "hand"),
    ),
}


class Item(NamedTuple):
    puzzle: Puzzle
    grade: str | None
    answer: Any

    @classmethod
    def solved(cls, puzzle: Puzzle, grade: str | None, timeout: float | None) -> "Item":
        answer = KINDS[puzzle.name].solver.solve(puzzle, timeout=timeout)
        if answer.status is Status.UNKNOWN:
            raise SearchLimit(answer.reason)
        if answer.status is Status.IMPOSSIBLE:
            raise InputError(f"this puzzle has no solution: {answer.reason}")
        return cls(puzzle, grade, answer)

    @property
    def kind(self) -> Kind:
        return KINDS[self.puzzle.name]

    @property
    def order(self) -> tuple[int, int, int]:
        """Easy ones come first; then a kind stays together, from small to large."""
        kind = list(KINDS).index(self.puzzle.name)
        return _RANKS.get(self.grade or "", 1), kind, getattr(self.puzzle, "top", 0)

    @property
    def id(self) -> str:
        """What the kind's `solve` takes for this puzzle: its deal number, or its text on a line."""
        puzzle = self.puzzle
        if isinstance(puzzle, Solo1 | Solo2) and puzzle.number is not None:
            usual = type(puzzle).deal(puzzle.number, top=puzzle.top)
            options = [f"--deal {puzzle.number}", *[f"--top {puzzle.top}"] * (puzzle.top != 6)]
            if puzzle != usual:
                options += _other_rules(puzzle)
            return " ".join(options)
        lines = str(puzzle).splitlines()
        rows = [line for line in lines if ":" not in line]
        between = " / " if isinstance(puzzle, Solo1) else "/"
        return "; ".join(filter(None, [between.join(rows), *lines[len(rows) :]]))


def _other_rules(puzzle: Solo1 | Solo2) -> list[str]:
    if isinstance(puzzle, Solo1):
        return [f"--rows {len(puzzle.rows)}"]
    return [f"--hand {puzzle.hand_size}", *["--refill"] * puzzle.refill]
