"""Judging the claims about Fujisan by its plain rules. Four pawns have at most 20,475 positions,
so every claim can be settled."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from dominolab.errors import IllegalSolution, InputError, plural
from dominolab.puzzles.claims import Claims
from dominolab.puzzles.patiences.fujisan import SUMMIT, Fujisan, Pawns, grade_of, spell_pawns
from dominolab.puzzles.patiences.listed_proofs import ProofFormat

FORMAT = ProofFormat("dominolab-fujisan-proof", version=1)

Following: TypeAlias = Callable[[Pawns], list[Pawns]]


@dataclass(frozen=True)
class Proof:
    """Why `puzzle` is lost: the pawns in every position that play can reach. None is a win."""

    puzzle: Fujisan
    positions: tuple[str, ...]

    def check(self) -> str:
        """Return what is proved, or raise IllegalSolution."""
        listed, waiting, seen = set(self.positions), [self.puzzle.pawns], {self.puzzle.pawns}
        while waiting:
            if (pawns := waiting.pop()) == SUMMIT:
                raise IllegalSolution("play reaches a win")
            if spell_pawns(pawns) not in listed:
                raise IllegalSolution(f"play reaches {spell_pawns(pawns)}, which is not listed")
            waiting += (fresh := set(_following(self.puzzle, pawns)) - seen)
            seen |= fresh
        return f"the puzzle can't be won: play stays within {plural(len(seen), 'position')}"

    def __str__(self) -> str:
        return FORMAT.write(self.puzzle, self.positions)


def judge(puzzle: Fujisan, claims: Claims) -> str | None:
    if "format" in claims.record:
        return Proof(puzzle, FORMAT.read(claims)).check()
    if claims.status == "unknown":
        return None
    if not claims.is_answer and not claims.has("moves"):
        raise InputError("there is nothing to verify: add 'moves:' or give a proof")
    following = cache(partial(_following, puzzle))
    fewest = _fewest_moves(puzzle.pawns, following)
    claims.expect("status", "impossible" if fewest is None else "solved")
    claims.expect("length", fewest)
    claims.expect("difficulty", None if fewest is None else grade_of(fewest))
    if "choices" in claims.record:
        return _check_hint(puzzle, claims, fewest, following)
    if claims.status == "impossible":
        claims.expect("moves", [])
    elif claims.has("moves"):
        moves = [move for move, _ in puzzle.replay(claims.record["moves"])]
        puzzle.check(moves)
        claims.expect("length", len(moves))
        claims.tick("moves")
        best = "the fewest" if len(moves) == fewest else f"but {fewest} are enough"
        return f"the moves are legal, and win in {len(moves)}, {best}"
    return "no play wins" if fewest is None else f"a shortest win takes {plural(fewest, 'move')}"


def _following(puzzle: Fujisan, pawns: Pawns) -> list[Pawns]:
    return [pawns ^ {start, end} for start in pawns for end in puzzle.reach(start, pawns)]


def _fewest_moves(pawns: Pawns, following: Following) -> int | None:
    layer, seen, moves = {pawns}, {pawns}, 0
    while layer and SUMMIT not in layer:
        layer = {after for each in layer for after in following(each)} - seen
        seen |= layer
        moves += 1
    return moves if layer else None


def _check_hint(puzzle: Fujisan, claims: Claims, fewest: int | None, following: Following) -> str:
    lengths = {}
    for move in [] if puzzle.is_over else puzzle.legal_moves():
        rest = _fewest_moves(puzzle.play(move).pawns, following)
        lengths[str(move)] = None if rest is None else rest + 1
    claims.expect("moves", [move for move in lengths if fewest and lengths[move] == fewest])
    claims.expect("choices", [{"move": move, "length": lengths[move]} for move in lengths])
    return "the hint judges every legal move rightly"
