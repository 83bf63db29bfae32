"""Speed in the catalogue."""

from dominolab.app import picture_readers
from dominolab.app.kind import LINES, Card, InBook, Kind, Question
from dominolab.app.lines import verbs
from dominolab.app.options import Option
from dominolab.app.reading import Reader
from dominolab.app.verbs import by_chance, generate, show
from dominolab.puzzles.lines.speed import Speed
from dominolab.solvers import speed
from dominolab.solvers.grades import DIFFICULTIES


def _whole_set(double: int | None = None, top: int = 9, twice: bool = False) -> Speed | None:
    return None if double is None else Speed.default(double, top=top, twice=twice)


def _solve(
    puzzle: Speed, *, longest: bool = False, all: bool = False, timeout: float | None = None
) -> object:
    return verbs.one_or_all(speed.solve, speed.solutions, puzzle, all, timeout, longest=longest)


_READER = Reader(Speed, default=_whole_set, picture=picture_readers.hand)

KIND = Kind[Speed](
    "speed",
    "Speed",
    "Make a line from some of the tiles, so that touching halves show the same number. The given "
    "number must be at both ends, and nowhere else in the line, which needs at least that many "
    "tiles.",
    "Type the pool of tiles; by default, the whole set. The doubles are set aside.",
    _READER,
    {
        "solve": verbs.solve(_solve, "Find the shortest valid line.", "--double 5"),
        "show": show("Print a pool.", "--double 2 --top 3"),
        "count": Question(
            speed.count,
            "Count the valid lines, of any length.",
            "--double 4 --top 5",
            is_batch=True,
        ),
        "hint": verbs.hint(speed.hint, _READER, "--double 4 --top 4 --line '4-1 1-2'"),
        "verify": verbs.verify(
            _READER,
            "Judge a claim, and name the rule that it breaks.",
            "--double 3 --line '3-1 1-2 2-3'",
        ),
        "generate": generate(
            speed.recipe,
            "Make small pools with exactly one answer.",
            "--double 6 --seed 1",
            difficulty=by_chance(Speed.grades),
        ),
        "play": verbs.play(speed.hint, "Type the next tile of the line.", "--double 4 --seed 1"),
    },
    {
        "double": Option("The number on the double that is shown."),
        "top": Option("The highest number in the set.", usual="9"),
        "twice": Option("The line needs twice as many tiles."),
        "longest": Option("Find the longest instead."),
    },
    InBook(DIFFICULTIES, cell=17, grade_of=verbs.grade_of, is_sifted=True, is_told_by_look=True),
    shape="tiles",
    card=Card(
        LINES,
        "Race to a line with one number at both ends.",
        puzzle="4-1 1-2 2-5 5-4 3-5; double: 4",
        moves=("4-1", "1-2"),
    ),
)
