"""Judging the claims about a patience, by its plain rules and without any solver."""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from dominolab.deals import LAST_DEAL
from dominolab.errors import IllegalSolution, in_range, plural
from dominolab.json_output import to_json
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps
from dominolab.puzzles.patiences.moves import State, is_won, options, tidied
from dominolab.puzzles.patiences.proof import FORMAT, Proof

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.position import Position

_STEPS_PER_POSITION = 20


def judge(puzzle: "Position", claims: Claims) -> str | None:
    if "format" in claims.record:
        return Proof(puzzle, FORMAT.read(claims)).check()
    dealt = _check_deal(puzzle, claims)
    if "choices" in claims.record:
        return _check_hint(puzzle, claims)
    puzzle.check_stock_is_known()
    if not claims.has("moves"):
        advice = "add 'moves:' or give a proof"
        claims.without_solution("moves", advice, lambda: can_win(puzzle, claims.steps))
        return "; ".join(filter(None, (dealt, _check_generated(puzzle, claims)))) or None
    moves = puzzle.read_moves(claims.record["moves"])
    end, status = puzzle.after(moves), claims.status or "solved"
    claims.expect("left", end.state.size)
    claims.tick("moves")
    if status == "solved":
        puzzle.check(moves)
        claims.tick("status")
        return f"the moves are legal, and win in {len(moves)}"
    if end.is_over:
        raise IllegalSolution(f"the moves win, but the status is {status}")
    if status == "unknown":
        claims.tick("status")
        return "the moves are legal" if moves else None
    found = f"the moves leave {plural(end.state.size, 'tile')}"
    with suppress(OutOfSteps):
        if can_win(puzzle, claims.steps):
            raise IllegalSolution("the status is impossible, but the deal can be won")
        claims.tick("status")
        return f"{found}, and no play wins"
    return f"{found}; only a proof shows that no play wins"


def can_win(puzzle: "Position", steps: Steps) -> bool:
    waiting, seen = [puzzle.state], set[State]()
    while waiting:
        steps.spend(_STEPS_PER_POSITION)
        if is_won(puzzle.rules, state := waiting.pop()):
            return True
        reached = {tidied(after) for _, after in options(puzzle.rules, state)} - seen
        seen |= reached
        waiting += reached
    return False


def _check_deal(puzzle: "Position", claims: Claims) -> str | None:
    if not claims.has("deal"):
        return None
    number = in_range("the deal number", claims.record["deal"], 0, LAST_DEAL)
    if puzzle != puzzle.deal(number, rules=puzzle.rules.changes):
        raise IllegalSolution(f"the puzzle is not deal {number}")
    claims.tick("deal")
    return f"the puzzle is deal {number}"


def _check_generated(puzzle: "Position", claims: Claims) -> str | None:
    """Only a deal that can be won has a grade, so a grade claims that too."""
    if not claims.has("difficulty"):
        return None
    found = None
    with suppress(OutOfSteps):
        if not can_win(puzzle, claims.steps):
            raise IllegalSolution("the deal has a difficulty, but it can't be won")
        found = "the deal can be won"
        if claims.has("chance") and claims.record.get("exact") is True:
            chance = _random_chance(puzzle, claims.steps)
            claims.expect("chance", to_json(chance))
            claims.tick("exact")
    return found


def _random_chance(puzzle: "Position", steps: Steps) -> Fraction:
    @cache
    def chance(state: State) -> Fraction:
        steps.spend(_STEPS_PER_POSITION)
        after = [chance(tidied(each)) for _, each in options(puzzle.rules, state)]
        return Fraction(sum(after), len(after)) if after else Fraction(is_won(puzzle.rules, state))

    return chance(puzzle.state)


def _check_hint(puzzle: "Position", claims: Claims) -> str | None:
    if claims.status == "unknown" or puzzle.blind:
        return None
    with suppress(OutOfSteps):
        claims.expect("status", "solved" if can_win(puzzle, claims.steps) else "impossible")
        wins = {
            str(move): can_win(puzzle.play(move), claims.steps) for move in puzzle.legal_moves()
        }
        claims.expect("moves", [move for move in wins if wins[move]])
        claims.expect("choices", [{"move": move, "winnable": wins[move]} for move in wins])
        judged = "every legal move" if claims.has("choices") else "the position"
        return f"the hint judges {judged} rightly"
    return None
