"""Arrangements in the catalogue."""

from dominolab.app import verbs as common
from dominolab.app.kind import BOARDS, Card, Kind, Question
from dominolab.app.options import Option, Role
from dominolab.app.reading import Reader
from dominolab.app.tilings import verbs as tilings
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.text import shelf
from dominolab.solvers.arrangement.generation import recipe
from dominolab.solvers.arrangement.logic.grades import DIFFICULTIES
from dominolab.solvers.arrangement.verbs import SOLVER, count
from dominolab.solvers.tilings.backend import SOLVERS

KIND = Kind(
    "arrangement",
    "Arrangements",
    "Cover the board with tiles from the pool, turned any way you like, so that every rule holds. "
    "Tiles that you don't need stay in the box.",
    'Give the name of a puzzle on the shelf, or lines of TOML such as board = "4x4", '
    'tiles = "0..6" and rules = ["sum(rows, cols) = 10"].',
    Reader(Arrangement),
    {
        **tilings.questions(SOLVER, "window"),
        "count": Question(
            count,
            "Count the solutions, without listing them.",
            "window --classes",
            words={"classes": Option("Also count them up to symmetry, and their grids.")},
            is_batch=True,
        ),
        "show": common.show("Draw the board, and state its rules in words.", "window"),
        "verify": common.verify(
            "Check a layout, and name the rule that it breaks.",
            "window --placed '4-6 at r1c1-r1c2, 2-5 at r1c3-r2c3, 6-2 at r2c1-r3c1, "
            "5-5 at r3c2-r3c3'",
        ),
        "generate": common.generate(
            recipe,
            "Add clues to any arrangement until it has one solution.\n\n"
            "INPUT is a file, its text, or a name on the shelf; by default, window.",
            "window --difficulty easy --seed 1",
            puzzle=Option(
                "The arrangement to add clues to.",
                "INPUT",
                role=Role.TEXT,
                names=tuple(shelf()),
                is_argument=True,
            ),
            difficulty=Option(
                "Easy needs one blank of one rule at a time; medium several blanks, or the tiles "
                "that are left; hard needs notes or trials.",
                choices=tuple(DIFFICULTIES),
                usual="medium, or else easy",
            ),
            logic=tilings.logic("by difficulty"),
        ),
    },
    tilings.WORDS
    | {
        "solver": Option(
            "How to count. Solving is always by CP-SAT.", choices=SOLVERS, usual="the faster"
        )
    },
    card=Card(BOARDS, "Magic squares, windows and sums.", puzzle="window"),
)
