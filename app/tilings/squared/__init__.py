"""Squared dominoes in the catalogue."""

from functools import partial

from dominolab.app import verbs as common
from dominolab.app.kind import BOARDS, Card, InBook, Kind, Play, Question
from dominolab.app.options import Option, Role
from dominolab.app.reading import Reader
from dominolab.app.session import Session
from dominolab.app.tilings import verbs as tilings
from dominolab.puzzles.tilings.frames import FRAMES
from dominolab.puzzles.tilings.squared import Squared
from dominolab.solvers import squared
from dominolab.solvers.squared.setter import has_one_grid
from dominolab.solvers.tilings.steps import GRADES


def _solve(
    puzzle: Squared,
    *,
    all: bool = False,
    solver: str | None = None,
    seed: int | None = None,
    explain: bool = False,
    timeout: float | None = None,
) -> object:
    one = partial(squared.solve, puzzle, solver=solver, seed=seed, explain=explain, timeout=timeout)
    if not all:
        return one()
    answers = squared.solve_all(puzzle, solver=solver, timeout=timeout)
    return tilings.every(answers, one, seed=seed is not None, explain=explain)


def _play(puzzle: Squared) -> Session[Squared]:
    as_given = Squared.with_written_as_clues
    return tilings.BoardSession(puzzle, squared.hint, squared.solve_all, as_given)


KIND = Kind(
    "squared",
    "Squared dominoes",
    "Fill the frame with a whole set of dominoes, so that all four cells of each block show the "
    "same number. Tiles may reach from one block into the next, and each tile of the set is used "
    "once. Some numbers may be given.",
    "Type or paste a frame's name (lucas, the default; perplexus, double-two, double-ten) or an "
    "outline of # and . with its rows on lines or joined by /. Numbers in the outline are clues.",
    Reader(Squared, default=Squared.default),
    {
        "solve": Question(
            _solve,
            "Find a solution.",
            "lucas --off-rim 0",
            words={"all": Option("Print every essential solution.", streams=True)},
            has_picture=True,
            is_batch=True,
        ),
        "show": common.show("Draw a frame with its blocks and clues.", "perplexus"),
        "hint": Question(
            squared.hint,
            "Give the next block or tile and why, or the tiles and numbers that are wrong.",
            "'0#1#/####/.##./.##.'",
            has_picture=True,
        ),
        "count": Question(
            squared.count, "Count the layouts, grids and essential layouts.", "lucas", is_batch=True
        ),
        "grade": Question(
            squared.grade,
            "Name the hardest kind of step that the puzzle needs, and the effort.",
            "'0#1#/####/.##./.##.'",
            is_batch=True,
        ),
        "verify": common.verify(
            "Check a grid of numbers, with or without its tiles, and name the first fault.",
            "0011/0011/.22./.22.",
            Reader(Squared),
        ),
        "generate": common.generate(
            squared.recipe,
            "Make puzzles with exactly one grid, by their number of clues or by their logic.",
            "--frame random --seed 1",
            frame=Option(
                "A name, an outline or 'random'.",
                "FRAME",
                usual="lucas",
                role=Role.TEXT,
                names=(*FRAMES, "random"),
            ),
            difficulty=common.difficulty(squared.DIFFICULTIES, "Hard has the fewest clues."),
            logic=Option(
                "The grade of the hardest step. Clues are added if it takes them.",
                choices=GRADES,
                usual="any",
            ),
        ),
        "play": Play(
            _play,
            "Type a block's number (3 at r1c1), two cells for a tile (r1c1-r1c2), or 'lift r1c1'.",
            "--seed 1",
        ),
    },
    tilings.WORDS
    | {
        "split_doubles": Option("May a double span two blocks?", usual="it may"),
        "off_rim": Option("Keep this number off the rim."),
    },
    InBook(
        ("easy", "medium", "hard"),
        ("easy", "hard"),
        cell=20,
        is_told_by_look=True,
        settings={"frame": "random"},
        is_sifted=True,
        has_several=lambda puzzle, deadline: not has_one_grid(puzzle, deadline),
    ),
    shape="outline",
    card=Card(BOARDS, "Fill a frame with blocks of four equal numbers."),
)
