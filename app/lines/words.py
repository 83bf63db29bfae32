"""The words of the lines, and their text in the terminal. A kind registers its `task_of`."""

from dominolab.app.views import details_of, table_of, text_of, view
from dominolab.drawing.terminal.pieces import draw_left, draw_line, draw_random_play, draw_status
from dominolab.errors import listing, plural, sentence
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.solvers.lines.results import Answer, Count, Generated, Hint


@view("words")
def task_of(puzzle: LinePuzzle) -> str:
    """Return what the player has to do, in a sentence or two."""
    return ""


@table_of.register
def puzzle_table(puzzle: LinePuzzle) -> str:
    """Show the task, the tiles that are left and the line so far."""
    line = ["Line:", draw_line(puzzle.line)] if puzzle.line else []
    return "\n".join([task_of(puzzle), *draw_left(puzzle.left), *line])


@text_of.register
def answer_text(answer: Answer) -> str:
    if answer.line is None:
        return draw_status(answer.status, answer.reason)
    return draw_line(answer.line, indent="") or "The line is empty."


@details_of.register
def _no_details(result: Answer | Hint) -> str:
    return ""


@text_of.register
def count_text(count: Count) -> str:
    return plural(count.solutions, "line")


@text_of.register
def hint_text(hint: Hint) -> str:
    return sentence(f"try {listing(hint.moves, word='or')}" if hint.moves else str(hint.reason))


@text_of.register
def generated_text(fresh: Generated) -> str:  # type: ignore[type-arg]
    """The title also keeps hands of one tile apart."""
    measure = sentence(draw_random_play(fresh.chance or 0, fresh.exact))
    return f"{fresh.puzzle.name.title()}, {fresh.difficulty}\n# {measure}\n{fresh.puzzle}"
