"""Terminal drawings that both Solo games use. `verify` reads the numbered moves back."""

from collections.abc import Sequence

from dominolab.errors import plural
from dominolab.lines import extend
from dominolab.pictures.terminal.pieces import draw_rate, draw_tile, wrap
from dominolab.puzzles.moves import Move
from dominolab.puzzles.patience import Patience
from dominolab.search import Status
from dominolab.solvers.patience.playing import Answer
from dominolab.solvers.patience.surveys import Survey
from dominolab.tiles import Line, set_size


def title(puzzle: Patience) -> str:
    if puzzle.number is not None:
        return f"Deal {puzzle.number}"
    return "This game" if puzzle.line else "This deal"


def draw_move(move: Move, line: Line, top: int) -> str:
    """Say which row, which tile and which end, with the tile turned the way it will lie."""
    digits = len(str(top))
    row = f"row {move.row:<{digits}}  " if move.row else ""
    if move.on is None:
        return f"{row}{draw_tile(move.tile, digits)}  starts the line"
    longer = extend(line, move.tile, move.on)
    side, turned = ("right", longer[-1]) if longer[0] == line[0] else ("left", longer[0])
    return f"{row}{draw_tile(turned, digits)}  on the {move.on}, at the {side}"


def draw_play(puzzle: Patience, moves: Sequence[Move]) -> list[str]:
    """Number the moves, with a gap wherever a new hand is drawn, and show the line they make."""
    lines, line, left = [], puzzle.line, (1 << len(puzzle.tiles)) - 1
    in_hands = not getattr(puzzle, "refill", True)
    held = puzzle.free_among(left)
    for number, move in enumerate(moves, 1):
        if in_hands and not held & left:
            lines.append("")
            held = puzzle.free_among(left)
        lines.append(f"{number:>3}. {draw_move(move, line, puzzle.top)}")
        line, left = extend(line, move.tile, move.on), left ^ 1 << puzzle.tiles.index(move.tile)
    pieces = [draw_tile(turned) for turned in line]
    if getattr(puzzle, "ends_only", False):
        start = line.index(puzzle.line[0])
        pieces[start : start + len(puzzle.line)] = ["({} ... {})".format(*puzzle.ends)]
    return [*lines, "", "The line:", wrap(pieces)] if lines else ["The line:", wrap(pieces)]


def verdict(answer: Answer) -> list[str]:
    name, size = title(answer.puzzle), set_size(answer.puzzle.top)
    longest = "The longest line" if answer.exact else "The longest line found within the limits"
    reach = f"{longest} has {answer.played} of the {size} tiles."
    return {
        Status.SOLVED: [f"{name} can be won." if answer.moves else f"{name} is won."],
        Status.IMPOSSIBLE: [f"{name} can't be won: {answer.reason}.", reach],
        Status.UNKNOWN: [f"{name} is undecided: {answer.reason}.", reach],
    }[answer.status]


def draw_answer(answer: Answer) -> str:
    return "\n".join([*verdict(answer), "", *draw_play(answer.puzzle, answer.moves)])


def draw_survey(survey: Survey) -> str:
    if not survey.deals:
        return f"No deal was finished: {survey.reason}."
    deals = f"Deals {survey.first:,} to {survey.first + survey.deals - 1:,}"
    if survey.status is Status.SOLVED and survey.reason:
        return f"{deals}: none can be won, as {survey.reason}."
    lines = [
        f"{deals}: {survey.wins:,} can be won.",
        f"Rate: {draw_rate(survey.rate, survey.interval)}.",
        f"Time: {survey.seconds:.2f} s for {plural(survey.deals, 'deal')}.",
    ]
    return "\n".join(lines + [f"Stopped early: {survey.reason}."] * bool(survey.reason))
