"""Solo 2 in the terminal."""

from dominolab.pictures.terminal.patience import draw_answer, draw_play, draw_survey, title
from dominolab.pictures.terminal.pieces import draw_chance, draw_tile
from dominolab.puzzles.solo2 import Solo2
from dominolab.search import Status
from dominolab.solvers.patience.solo2 import Answer, Generated, Hint, Odds, Survey


def draw_puzzle(puzzle: Solo2) -> str:
    """Draw the start tile, and the stock a hand to a line. The drawing parses back."""
    if puzzle.line:
        return str(puzzle)
    start, *stock = (draw_tile(tile, len(str(puzzle.top))) for tile in puzzle.tiles)
    size = puzzle.hand_size
    hands = [" ".join(stock[at : at + size]) for at in range(0, len(stock), size)]
    lines = [
        f"# {title(puzzle)}: draw from the top left, in hands of {size}.",
        f"start: {start}",
    ]
    lines += [
        ("       " if index else "stock: ") + hand for index, hand in enumerate(hands or [""])
    ]
    return "\n".join(lines + str(puzzle).splitlines()[1:])


def draw_odds(odds: Odds) -> str:
    if odds.reason:
        return f"No deal can be won: {odds.reason}."
    return f"Open play:  {draw_chance(odds.open)}\nBlind play: {draw_chance(odds.blind)}"


def advice(hint: Hint) -> str:
    if hint.status is Status.IMPOSSIBLE:
        return f"This game can't be won: {hint.reason}."
    if hint.status is Status.UNKNOWN:
        return f"This game is undecided: {hint.reason}."
    if hint.chance is None:
        return f"The chance of winning is not known: {hint.reason}."
    if hint.chance == 1:
        return "Laid this way, the game can be won for certain."
    return f"Laid this way, best play wins with a chance of {draw_chance(hint.chance)}."


def draw_hint(hint: Hint) -> str:
    return "\n".join([advice(hint), "", *draw_play(hint.puzzle, hint.moves)])


def draw_generated(fresh: Generated) -> str:
    return f"# Deal {fresh.deal}\n{fresh.puzzle}"


DRAWINGS = {
    Solo2: draw_puzzle,
    Answer: draw_answer,
    Odds: draw_odds,
    Hint: draw_hint,
    Generated: draw_generated,
    Survey: draw_survey,
}
