"""Solo 2 in the catalogue."""

from dominolab.app import verbs
from dominolab.app.kind import Card, InBook, Kind, Task
from dominolab.app.options import Option
from dominolab.app.patiences.solo import deal_id
from dominolab.app.patiences.verbs import patience_verbs
from dominolab.app.reading import Reader
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers import solo2


def _id(puzzle: Solo2) -> str | None:
    refill = " --refill" if puzzle.refill else ""
    return deal_id(puzzle, f"--hand {puzzle.hand_size}{refill}")


KIND = Kind(
    "solo2",
    "Solo 2",
    "Begin a line with the start tile. Lay all of the first hand, in any order and on either end, "
    "so that touching halves match. Then go on to the next hand. Lay them all to win.",
    "Type a deal as the start tile followed by the stock. If you can't see the stock, give 'line:' "
    "and 'hand:' and ask for a hint. If you can, 'ends: 3 1' may stand for the line.",
    Reader(Solo2, deal=Solo2.deal, attempt="moves"),
    patience_verbs(
        deal=2745,
        won="'0-1 0-0 1-1' --moves '1-1 on 1, 0-0 on 0'",
        deals_of=solo2.deals_of,
        generate=verbs.generate(solo2.recipe, "Make deals that can be won.", "--count 3 --seed 1"),
        how="Type a tile or its number, with l or r if it fits both ends.",
        odds=Task(
            solo2.odds,
            "Work out the exact chance of winning, in open and in blind play.",
            "--top 4 --hand 3",
        ),
        helps={
            "hint": "Give the best way to lay the hand, with the odds of winning, or the move that "
            "lost.\n\nOnly --peek looks at the order of the stock.",
        },
    ),
    {
        "hand": Option("Tiles in a hand.", usual="5; 7 from double-nine up"),
        "refill": Option("Draw one tile after each tile laid."),
    },
    InBook(sizes=verbs.sets(4, 6), id_of=_id),
    shape="stock",
    card=Card(
        line="Lay the whole set, a hand at a time.",
        puzzle="0-0 0-1 1-1 1-2 2-2 0-2",
        options={"hand": 3},
        moves=("0-1", "1-1", "1-2"),
    ),
)
