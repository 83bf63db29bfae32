"""Solo 1: its words, its text in the terminal and its figures."""

from dominolab.app.patiences.solo_advice import looking_back
from dominolab.app.patiences.solo_words import draw_move, laid_figure, rows_figure, title
from dominolab.app.views import figure_of, text_of
from dominolab.drawing.arranging import captioned
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import draw_chance, draw_tile, one_in
from dominolab.errors import plural
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.search import Status
from dominolab.solvers.solo1 import Count, Generated, Hint


@text_of.register
def puzzle_text(puzzle: Solo1) -> str:
    """Draw the rows for laying out on a table. The drawing parses back."""
    digits, width = len(str(puzzle.top)), len(str(len(puzzle.rows)))
    rows = [
        f"row {number:>{width}}:  " + (" ".join(draw_tile(tile, digits) for tile in row) or "-")
        for number, row in enumerate(puzzle.rows, 1)
    ]
    heading = f"# {title(puzzle)}: the tile at the right of each row is free."
    return "\n".join([heading, *rows, *str(puzzle).splitlines()[len(rows) :]])


@text_of.register
def count_text(count: Count) -> str:
    grade = f"\nDifficulty: {count.difficulty}" if count.difficulty else ""
    chance = f"Chance that random play wins: {draw_chance(count.chance)}"
    return f"Winning move sequences: {count.wins:,}\n{chance}{grade}"


def advice(hint: Hint) -> list[str]:
    puzzle, winnable = hint.puzzle, hint.status is Status.SOLVED
    if not puzzle.tiles:
        return ["This game is won."]
    if hint.status is Status.UNKNOWN:
        return [f"{title(puzzle)} is undecided: {hint.reason}."]
    why = f": {hint.reason}" if hint.reason else ""
    lines = [title(puzzle) + (" can be won." if winnable else f" can't be won{why}.")]
    if winnable and hint.reason:
        lines.append(f"Not every move was judged: {hint.reason}.")
    if not winnable:
        lines += looking_back(hint.mistake, hint.take_back, puzzle.dealt is not None)
    return lines


@text_of.register
def hint_text(hint: Hint) -> str:
    puzzle, lines = hint.puzzle, advice(hint)
    moves = [draw_move(choice.move, puzzle.line, puzzle.top) for choice in hint.choices]
    if moves:
        lines.append("")
    for move, choice in zip(moves, hint.choices, strict=True):
        fate = (
            "keeps it winnable"
            if choice.winnable
            else f"loses; at most {plural(choice.played, 'tile')}"
        )
        lines.append(f"  {move:<{max(map(len, moves))}}   {fate}")
    return "\n".join(lines)


@text_of.register
def generated_text(fresh: Generated) -> str:
    chance = f"random play wins {one_in(fresh.chance)}"
    return f"# Deal {fresh.deal}, {fresh.difficulty}: {chance}\n{fresh.puzzle}"


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    text = " ".join(advice(hint)) + (" Lay a marked tile." if hint.moves else "")
    rows = rows_figure(hint.puzzle, marked=[move.tile for move in hint.moves])
    return captioned(text, rows, laid_figure(hint.puzzle, hint.puzzle.line))
