"""What a player of a Solo game sees. `history` has the solver's answer for each position so far."""

import re
from collections.abc import Sequence

from dominolab.errors import plural, sentence
from dominolab.pictures.families.patience import draw_move, title
from dominolab.pictures.views import table_of
from dominolab.puzzles.patience import Patience
from dominolab.puzzles.solo1 import Solo1
from dominolab.puzzles.solo2 import Solo2
from dominolab.search import Status
from dominolab.solvers.patience.playing import Answer
from dominolab.tiles import Tile


def choices(puzzle: Patience) -> Sequence[Tile | None]:
    """Return the tiles that the screen numbers from 1: each row's free one, or the hand."""
    if isinstance(puzzle, Solo1):
        return [row[-1] if row else None for row in puzzle.rows]
    return puzzle.hand if isinstance(puzzle, Solo2) else ()


def welcome(puzzle: Patience) -> str:
    return f"{title(puzzle)}. {commands(puzzle)}"


def commands(puzzle: Patience) -> str:
    number = "a row's number" if isinstance(puzzle, Solo1) else "a tile's number"
    return (
        f"Type {number} or a tile, with l or r if it fits both ends.\n"
        "u undoes a move, h gives a hint, r restarts and q quits."
    )


def draw_turn(history: Sequence[Answer]) -> str:
    return "\n".join(["", table_of(history[-1].puzzle), _fate(history)]).rstrip()


def draw_hint(history: Sequence[Answer]) -> str:
    answer = history[-1]
    if answer.status is not Status.SOLVED and len(history) > 1 and _last_winnable(history):
        return _fate(history)
    if not answer.moves:
        return "No tile fits an end."
    move = " ".join(draw_move(answer.moves[0], answer.puzzle.line, answer.puzzle.top).split())
    won = answer.status is Status.SOLVED
    return f"Try {move}." + ("" if won else f" That can lead to a line of {answer.played}.")


def draw_fault(fault: Exception) -> str:
    cause = re.sub(r"^move \d+: ", "", str(fault))
    return "It fits both ends: add l or r." if "fits both ends" in cause else sentence(cause)


def farewell(history: Sequence[Answer]) -> str:
    return f"You laid {plural(len(history[-1].puzzle.line), 'tile')}."


def _last_winnable(history: Sequence[Answer]) -> int:
    """Return how many moves back the game could last be won, or 0 if it never could."""
    backwards = enumerate(reversed(history))
    return next((back for back, answer in backwards if answer.status is Status.SOLVED), 0)


def _fate(history: Sequence[Answer]) -> str:
    answer, back = history[-1], _last_winnable(history)
    stuck = "No tile fits an end. " if not answer.moves else ""
    if not answer.puzzle.tiles:
        return "The game is won. Well done!"
    if answer.status is not Status.IMPOSSIBLE:
        return ""
    if back:
        return f"{stuck}The game can no longer be won; undo {plural(back, 'move')} to save it."
    return f"{stuck}This game can't be won; the longest line from here has {answer.played} tiles."
