"""Prophet: its words, its text in the terminal and its figures."""

from dominolab.app.lines.words import progress_figure, progress_table
from dominolab.app.views import figure_of, table_figure_of, table_of, text_of
from dominolab.drawing.arranging import captioned, column, labelled
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import draw_line, draw_rate, wrap
from dominolab.drawing.tiles import tray
from dominolab.errors import listing, sentence
from dominolab.puzzles.lines.prophet import Prophet
from dominolab.solvers.prophet import Generated, Odds, Prediction, Progress, Revelation
from dominolab.tiles import Line, spell


def forecast(prediction: Prediction) -> str:
    if prediction.line is None:
        return f"The trick fails, as {prediction.reason}."
    if not prediction.line:
        return "Every tile is hidden, so the line is empty."
    if len(prediction.ends) > 1:
        numbers = listing((number for number, _ in prediction.ends), 20, "or")
        return f"The ends can't be foretold: both may be {numbers}."
    return "The ends will be {} and {}.".format(*prediction.ends[0])


@text_of.register
def prediction_text(prediction: Prediction) -> str:
    if not prediction.line:
        return forecast(prediction)
    reason = sentence(prediction.reason).replace(". ", ".\n")
    return f"{forecast(prediction)}\n{reason}\nFor example:\n{draw_line(prediction.line)}"


@text_of.register
def revelation_text(revelation: Revelation) -> str:
    if revelation.candidates:
        return (
            f"The hidden tile is {listing(revelation.candidates, 20, 'or')}: {revelation.reason}."
        )
    if revelation.status == "impossible":
        return f"Impossible: {revelation.reason}."
    return f"Hidden: {spell(revelation.hidden) or 'nothing'}"


@text_of.register
def progress_text(progress: Progress) -> str:
    if progress.possible is None:
        return f"Unknown: {progress.reason}."
    if not progress.possible:
        return f"The rest can't all be laid: {progress.reason}."
    lines = ["The rest can still be laid." if progress.moves else "Every tile has been laid."]
    for name, moves in (
        ("Safe moves:", progress.moves),
        ("Moves that block it:", progress.blocking),
    ):
        if moves:
            lines += [name, wrap(f"{move}, " for move in moves).removesuffix(",")]
    return "\n".join(lines)


@text_of.register
def odds_text(odds: Odds) -> str:
    games = f"Random play laid every tile in {odds.complete:,} of {odds.games:,} simulated games."
    return f"{games}\nRate: {draw_rate(odds.rate, odds.interval)}."


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"hidden: {fresh.puzzle}\nline: {spell(fresh.line)}"


def task(puzzle: Prophet) -> str:
    return f"Lay them all in one line. Hidden: {spell(puzzle.hidden) or 'nothing'}."


@table_of.register
def puzzle_table(puzzle: Prophet) -> str:
    return progress_table(task(puzzle), puzzle)


@table_figure_of.register
def table_figure(puzzle: Prophet) -> Figure:
    return progress_figure(task(puzzle), puzzle)


def _trick(puzzle: Prophet, line: Line | None) -> Figure:
    hidden = labelled([("Hidden:", tray(puzzle.hidden).in_pile("hidden"))])
    return column([hidden, line_figure(line) if line else tray(puzzle.shown).in_pile("left")])


@figure_of.register
def prediction_figure(prediction: Prediction) -> Figure:
    return captioned(forecast(prediction), _trick(prediction.puzzle, prediction.line))


@figure_of.register
def puzzle_figure(puzzle: Prophet) -> Figure:
    left = tray(puzzle.left).in_pile("left") if puzzle.line else Figure()
    return column([_trick(puzzle, puzzle.line), left])


@figure_of.register
def generated_figure(fresh: Generated) -> Figure:
    return _trick(fresh.puzzle, fresh.line)
