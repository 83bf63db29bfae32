"""Prophet in the catalogue."""

from dataclasses import replace
from typing import Any

from dominolab.app import picture_readers
from dominolab.app.kind import LINES, Card, Kind, Question
from dominolab.app.lines import verbs
from dominolab.app.options import Option
from dominolab.app.reading import Reader
from dominolab.app.verbs import by_set, generate, show
from dominolab.puzzles.lines.prophet import Prophet, Reveal
from dominolab.solvers import prophet
from dominolab.tiles import Tile


def _any_tile(top: int = 6) -> Prophet:
    return Prophet((Tile(0, min(top, 1)),), top=top)


_READER = Reader(Prophet, picture=picture_readers.hand)
_WITH_LINE = replace(_READER, attempt="line")


KIND = Kind(
    "prophet",
    "Prophet",
    "Secretly take out a tile that is no double. However the others lay the rest in one line, its "
    "ends are the two numbers of your tile.",
    "Type the hidden tile or tiles.",
    _READER,
    {
        "predict": Question(
            prophet.predict,
            "Foretell the ends, with the reason and a sample line.",
            "2-5",
            has_picture=True,
        ),
        "show": show("Print the hidden tiles and the line so far.", "2-5", _WITH_LINE),
        "reveal": Question[Any](
            prophet.reveal,
            "Name the hidden tile from the finished line, or its ends.",
            "2 5",
            reader=Reader(Reveal),
        ),
        "check": Question(
            prophet.check,
            "Say whether the rest can still be laid, and which moves keep it so.",
            "2-5 --line '2-0 0-1 1-2'",
            reader=_WITH_LINE,
        ),
        "odds": Question(
            prophet.odds,
            "Simulate how often random play lays every tile.\n\n"
            "With no INPUT one tile is hidden, and which one makes no difference.",
            "--count 10000 --seed 1",
            words={"count": Option("How many games.")},
            reader=replace(_WITH_LINE, default=_any_tile),
        ),
        "verify": verbs.verify(
            _READER, "Check a finished line.", "0-1 --top 2 --line '0-0 0-2 2-2 2-1 1-1'"
        ),
        "generate": generate(
            prophet.recipe,
            "Make a hidden tile with a complete line.",
            "--seed 1",
            **by_set(prophet.TOPS, "an audience is ever less likely to lay it all"),
        ),
        "play": verbs.play(
            prophet.check, "Type a tile, with l or r if it fits both ends.", "--top 4 --seed 1"
        ),
    },
    {"top": Option("The highest number in the set.", usual="6")},
    shape="tiles",
    card=Card(
        LINES,
        "A hidden tile foretells the ends of the line.",
        puzzle="0-1; top: 2",
        moves=("0-2", "2-2"),
    ),
)
