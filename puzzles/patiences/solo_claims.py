"""The claims about a Solo position that take a search: how far the best play gets."""

from contextlib import suppress
from typing import TYPE_CHECKING

from dominolab.errors import IllegalSolution
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps
from dominolab.puzzles.lines.moves import Move
from dominolab.tiles import full_set, odd_numbers

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.solo import Patience

_STEPS_PER_POSITION = 10


def most_laid(puzzle: "Patience", steps: Steps, enough: int | None = None) -> int:
    """Return the length of the longest line that play reaches, or stop at one of `enough`."""
    whole = len(puzzle.line) + len(puzzle.tiles)
    stack = [((1 << len(puzzle.tiles)) - 1, puzzle.ends)]
    seen, most = set(), 0
    while stack and most < min(whole, enough or whole):
        steps.spend(_STEPS_PER_POSITION)
        left, ends = stack.pop()
        most = max(most, whole - left.bit_count())
        for _, position in puzzle._successors(left, ends):
            if position not in seen:
                seen.add(position)
                stack.append((position[0], position[1:]))
    return most


def can_win(puzzle: "Patience", steps: Steps) -> bool:
    return most_laid(puzzle, steps) == len(puzzle.line) + len(puzzle.tiles)


def check_loss(puzzle: "Patience", claims: Claims, played: int) -> None:
    """Check `exact` and `status` in an answer whose best line, of `played` tiles, is no win."""
    if claims.status == "unknown" or len(odd_numbers(full_set(puzzle.top))) > 2:
        claims.tick("status")  # the first claims nothing, and parity proves the second
    if claims.record.get("exact") is False:
        claims.tick("exact")
    with suppress(OutOfSteps):
        if "exact" in claims.unchecked:
            if most_laid(puzzle, claims.steps, played + 1) > played:
                raise IllegalSolution(f'"exact" is claimed, but a play lays more than {played}')
            claims.expect("exact", True)
        elif "status" in claims.unchecked and can_win(puzzle, claims.steps):
            raise IllegalSolution("the status is impossible, but the deal can be won")
        claims.tick("status")


def check_choices(puzzle: "Patience", claims: Claims) -> str | None:
    """Check a hint that judges each legal move."""
    if claims.status == "unknown":
        return None
    whole, legal = len(puzzle.line) + len(puzzle.tiles), puzzle.legal_moves()
    with suppress(OutOfSteps):
        claims.expect("status", "solved" if can_win(puzzle, claims.steps) else "impossible")
        reach = {move: most_laid(puzzle.after([move]), claims.steps) for move in legal}
        winning = [_as_json(move) for move in legal if reach[move] == whole]
        choices = [
            {"move": _as_json(move), "winnable": played == whole, "played": played}
            for move, played in reach.items()
        ]
        for key, right in (("moves", winning), ("choices", choices)):
            claimed = claims.record.get(key, right)
            if not (
                isinstance(claimed, list)
                and len(claimed) == len(right)
                and all(each in claimed for each in right)
            ):
                raise IllegalSolution(f'"{key}" is not what the legal moves lead to')
            claims.tick(key)
        return "the hint judges every legal move rightly"
    return None


def _as_json(move: Move) -> dict[str, object]:
    return {"tile": str(move.tile), "on": move.on, "row": move.row}
