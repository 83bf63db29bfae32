"""Concentration in the catalogue."""

from dominolab.app import verbs
from dominolab.app.kind import Card, Kind, Play, Question, Task
from dominolab.app.options import Option
from dominolab.app.reading import Reader
from dominolab.app.session import Session
from dominolab.puzzles.concentration import Concentration
from dominolab.solvers import concentration


def _face_down(
    number: int, *, top: int = 6, rows: int | None = None, target: int | None = None
) -> Concentration:
    return Concentration.deal(number, top=top, rows=rows, target=target).as_known()


def _play(puzzle: Concentration) -> Session[Concentration]:
    return Session(puzzle, lambda now: concentration.hint(now if now.turned else now.as_known()))


KIND = Kind(
    "concentration",
    "Concentration",
    "The set lies face down. Turn up two tiles, and take them if their pips add up to twice the "
    "highest number. Take every pair, in as few turns as you can.",
    "Type a layout one row to a line, with ? for a tile that nobody has seen and - for a gap. List "
    "the tiles that are gone under 'taken:'.",
    Reader(Concentration, deal=Concentration.deal),
    {
        "solve": Question(
            concentration.solve,
            "Find a largest set of pairs, and the tiles left over.",
            "--deal 1",
            has_picture=True,
            is_batch=True,
        ),
        "show": verbs.show("Print a layout.", "--deal 1"),
        "hint": Question(
            concentration.hint,
            "Give the best two tiles to turn, and their chance.",
            "'0-1 ? ? / ? 2-2 ?'",
            reader=Reader(Concentration, deal=_face_down),
            has_picture=True,
        ),
        "odds": Task(
            concentration.odds,
            "Count the pairings, and the turns that perfect memory takes.\n\n"
            "The turns are exact up to double-six, and simulated for larger sets.",
            "--top 4",
            words={"count": Option("How many games to simulate.")},
        ),
        "verify": verbs.verify(
            "Check the pairs that solve --json printed.",
            """'{"puzzle": "0-0 6-6", "pairs": [[[0, 0], [0, 1]]]}'""",
        ),
        "generate": verbs.generate(
            concentration.recipe,
            "Make layouts to play or print.",
            "--count 2 --seed 1",
            **verbs.by_set(concentration.TOPS, "there is more to remember"),
        ),
        "play": Play(_play, "Type the two places to turn up, as in r1c1 r2c3.", "--top 3 --seed 1"),
    },
    {"target": Option("The pips of a pair.", usual="twice the top")},
    card=Card(
        line="Turn up pairs from memory.",
        puzzle="0-0 1-2 / 2-2 0-1 / 0-2 1-1",
        moves=("r1c2 r3c1",),
    ),
)
