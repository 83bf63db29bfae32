"""Chains: their words, their text in the terminal and their figures."""

from dominolab.app.lines.words import line_plate, progress_figure, progress_table
from dominolab.app.phrases import say
from dominolab.app.views import Plate, figure_of, key_of, plate_of, table_of, text_of
from dominolab.drawing.arranging import captioned, words
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import draw_line, draw_tile, wrap
from dominolab.drawing.tiles import tray
from dominolab.errors import plural, sentence
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.speed import Speed
from dominolab.search import Status
from dominolab.solvers.chain import Answer, Count, Generated, Longest


@text_of.register
def answer_text(answer: Answer) -> str:
    if answer.line is None:
        return f"{answer.status.capitalize()}: {answer.reason}."
    return draw_line(answer.line, indent="") or "The line is empty."


def summary(best: Longest) -> str:
    name = "The best line" if best.status is Status.SOLVED else "The best line found in the time"
    return f"{name} has {plural(best.tiles, 'tile')} and {plural(best.pips, 'pip')}."


@text_of.register
def longest_text(best: Longest) -> str:
    lines = [summary(best)]
    if best.line:
        lines.append(draw_line(best.line))
    if best.left:
        lines += ["Left over:", wrap(f"{draw_tile(tile)} " for tile in best.left)]
    return "\n".join(lines)


@text_of.register
def count_text(count: Count) -> str:
    return plural(count.lines, "line")


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"Chain\n{fresh.puzzle}"


def task(puzzle: Chain) -> str:
    key = "notes.ring" if puzzle.ring else "notes.line"
    return say(key) if puzzle.start is None else say(f"{key}_from", number=puzzle.start)


@table_of.register
def puzzle_table(puzzle: Chain) -> str:
    return progress_table(task(puzzle), puzzle)


@figure_of.register
def puzzle_figure(puzzle: Chain) -> Figure:
    return progress_figure(task(puzzle), puzzle)


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    if answer.line:
        return line_figure(answer.line)
    text = f"{answer.status}: {answer.reason}" if answer.reason else "the line is empty"
    tiles = answer.puzzle.tiles if isinstance(answer.puzzle, Chain | Speed) else ()
    return captioned(sentence(text), tray(tiles))


@figure_of.register
def longest_figure(best: Longest) -> Figure:
    left = [words("Left over:"), tray(best.left)] if best.left else []
    return captioned(summary(best), line_figure(best.line), *left)


@plate_of.register
def puzzle_plate(puzzle: Chain) -> Plate:
    is_usual = not puzzle.ring and puzzle.start is None  # and so the rules have said it
    return line_plate("" if is_usual else task(puzzle), puzzle)


@key_of.register
def answer_key(answer: Answer) -> Plate:
    forms = [line_figure(answer.line or (), width) for width in (6, 8, 10, 14, 20)]
    return Plate(forms, plate_of(answer.puzzle).note)
