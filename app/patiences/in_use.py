"""The patiences whose rules are data, in play, on the first page and in books."""

from dominolab.app.catalogue import SUMMARIES
from dominolab.app.kind import Card, InBook, Play
from dominolab.app.session import Session, blind_session, solver_session
from dominolab.errors import sentence
from dominolab.puzzles.patiences import Position, Rules, position_type
from dominolab.search import Deadline
from dominolab.solvers import patiences
from dominolab.solvers.patiences.generating import graded

_PAIR = "Type the two tiles to remove, as in 1-5 2-4."
_HOW = {
    "lay": "Type a tile and, if it fits several ends, which one, as in 2-4 on 4.",
    "remove-sum": _PAIR,
    "to-gap": "A tile by itself goes to an empty pile.",
    "remove-between": "Type the tile to remove, or all three.",
    "remove-alike": _PAIR,
    "remove-touching": _PAIR,
}


def play(rules: Rules) -> Play[Position]:
    return Play(_open, _how(rules), "--seed 1")


def _how(rules: Rules) -> str:
    sentences = [_HOW[kind] for kind in rules.moves]
    if rules.row and rules.has_stock:
        sentences.append("Type d or 'draw' to draw a tile.")
    return " ".join(dict.fromkeys(sentences))


def _open(puzzle: Position) -> Session[Position]:
    """While a stock lies face down, no help may depend on its order."""
    puzzle.check_stock_is_known()
    how = _how(puzzle.rules)
    if puzzle.state.stock:
        return blind_session(puzzle, patiences.blind_hint, patiences.solve, how=how)
    return solver_session(puzzle, patiences.hint, patiences.solve, warns=True, how=how)


def card(rules: Rules) -> Card:
    line = sentence(SUMMARIES[rules.name].removeprefix("Patience: ").rstrip("."))
    return Card(line=line, puzzle=str(position_type(rules.name).deal(1)))


def in_book(rules: Rules) -> InBook[Position] | None:
    """A page can't hide a stock, so only a patience without one stands in a book."""
    if rules.has_stock:
        return None
    return InBook(
        ("easy", "medium", "hard"),
        grade_of=lambda puzzle, timeout: graded(puzzle, Deadline(timeout)).difficulty,
        id_of=_id,
        is_sifted=True,
    )


def _id(puzzle: Position) -> str | None:
    if puzzle.number is None:
        return None
    changes = (f"--rule {change}" for change in puzzle.rules.changes.split())
    return " ".join([f"--deal {puzzle.number}", *changes])
