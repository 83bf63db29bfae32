"""Solo 2 in the catalogue."""

from dominolab.app import verbs as common
from dominolab.app.kind import Card, InBook, Judgement, Kind, Play, Task
from dominolab.app.options import Option
from dominolab.app.patiences import verbs as patience_verbs
from dominolab.app.reading import Reader
from dominolab.app.session import Session, blind_session, solver_session
from dominolab.puzzles.base import Entry
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers import solo2
from dominolab.solvers.hinting import HINT_TIME


def _hint(
    entry: Entry[Solo2], *, peek: bool = False, timeout: float | None = HINT_TIME
) -> solo2.Hint:
    hint = solo2.hint if peek else solo2.blind_hint
    return hint(entry.puzzle, patience_verbs.moves_of(entry), timeout=timeout)


def _play(puzzle: Solo2) -> Session[Solo2]:
    puzzle.check_stock_is_known()
    start = puzzle.before_first_choice()
    if start.unseen:
        return blind_session(start, solo2.blind_hint, solo2.solve)
    return solver_session(start, solo2.hint, solo2.solve, warns=True)


def _id(puzzle: Solo2) -> str | None:
    refill = " --refill" if puzzle.refill else ""
    return patience_verbs.deal_id(puzzle, f"--hand {puzzle.hand_size}{refill}")


KIND = Kind(
    "solo2",
    "Solo 2",
    "Begin a line with the start tile. Lay all of the first hand, in any order and on either end, "
    "so that touching halves match. Then go on to the next hand. Lay them all to win.",
    "Type a deal as the start tile followed by the stock. If you can't see the stock, give 'line:' "
    "and 'hand:' and ask for a hint. If you can, 'ends: 3 1' may stand for the line.",
    Reader(Solo2, deal=Solo2.deal, attempt="moves"),
    {
        "solve": patience_verbs.solve(solo2.solve, solo2.prove, "--deal 2745"),
        "show": common.show("Print a deal to lay out with real tiles.", "--deal 2745"),
        "hint": Judgement(
            _hint,
            "Give the best way to lay the hand, with the odds of winning, or the move that lost."
            "\n\nOnly --peek looks at the order of the stock.",
            "'line: 3-6 hand: 6-1 1-2 2-3 3-3 2-2'",
            has_picture=True,
        ),
        "odds": Task(
            solo2.odds,
            "Work out the exact chance of winning, in open and in blind play.",
            "--top 4 --hand 3",
        ),
        "verify": patience_verbs.verify("'0-1 0-0 1-1' --moves '1-1 on 1, 0-0 on 0'"),
        "generate": common.generate(
            solo2.recipe, "Make deals that can be won.", "--count 3 --seed 1"
        ),
        "survey": patience_verbs.survey(solo2.survey),
        "play": Play(
            _play, "Type a tile or its number, with l or r if it fits both ends.", "--seed 1"
        ),
    },
    {
        "hand": Option("Tiles in a hand.", usual="5; 7 from double-nine up"),
        "peek": patience_verbs.PEEK,
        "refill": Option("Draw one tile after each tile laid."),
    },
    InBook(sizes=common.sets(4, 6), id_of=_id),
    shape="stock",
    card=Card(
        line="Lay the whole set, a hand at a time.",
        puzzle="0-0 0-1 1-1 1-2 2-2 0-2",
        options={"hand": 3},
        moves=("0-1", "1-1", "1-2"),
    ),
)
